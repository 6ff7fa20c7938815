package solution

// countArrangement fills the positions from n down to 1.
//
// High positions accept the fewest numbers, so starting there meets dead ends
// while the tree is still narrow. Position 1 takes whatever is left.
//
// Time far below the n! of testing whole permutations; O(n) space.
func countArrangement(n int) int {
	used := make([]bool, n+1)

	var count func(position int) int
	count = func(position int) int {
		if position == 0 { // positions start at 1
			return 1
		}
		ways := 0
		for num := 1; num <= n; num++ {
			// Test when placing, not at the leaf.
			if used[num] || (num%position != 0 && position%num != 0) {
				continue
			}
			used[num] = true
			ways += count(position - 1)
			used[num] = false
		}
		return ways
	}
	return count(n)
}
