package solution

// findTargetSumWays gives each number a sign, and counts the ways that end on target.
//
// What lies below a node depends only on its depth and on what is still
// needed, so each such pair is counted once and remembered.
//
// Time and space O(n·sum), where the plain search takes O(2ⁿ).
func findTargetSumWays(nums []int, target int) int {
	type state struct{ i, need int }
	known := map[state]int{}

	var count func(i, need int) int
	count = func(i, need int) int {
		if i == len(nums) { // only here: meeting the target earlier is not the end
			if need == 0 {
				return 1
			}
			return 0
		}
		ways, ok := known[state{i, need}]
		if !ok {
			// Both branches even for a zero: +0 and -0 are different choices.
			ways = count(i+1, need-nums[i]) + count(i+1, need+nums[i])
			known[state{i, need}] = ways
		}
		return ways
	}
	return count(0, target)
}
