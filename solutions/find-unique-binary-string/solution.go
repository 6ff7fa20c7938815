package solution

// findDifferentBinaryString tries bit strings in order until one is not in nums.
//
// Only n strings are taken, so the search sees at most n+1 leaves.
//
// Time and space O(n²).
func findDifferentBinaryString(nums []string) string {
	taken := make(map[string]bool, len(nums))
	for _, num := range nums {
		taken[num] = true
	}
	bits := make([]byte, len(nums))

	var fill func(place int) bool
	fill = func(place int) bool {
		if place == len(bits) {
			return !taken[string(bits)]
		}
		for _, bit := range []byte("01") {
			bits[place] = bit
			if fill(place + 1) {
				return true // at once: another choice would overwrite the answer
			}
		}
		return false
	}
	fill(0)
	return string(bits)
}
