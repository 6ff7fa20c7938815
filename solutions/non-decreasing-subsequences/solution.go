package solution

import "slices"

// findSubsequences extends the path with any later number that is not smaller.
//
// Time O(n·2ⁿ); O(n) space besides the output.
func findSubsequences(nums []int) [][]int {
	var all [][]int
	var path []int

	var extend func(start int)
	extend = func(start int) {
		if len(path) >= 2 {
			all = append(all, slices.Clone(path)) // and go on: it may grow further
		}
		for i := start; i < len(nums); i++ {
			if len(path) > 0 && nums[i] < path[len(path)-1] {
				continue
			}
			// Sorting would change the question, so equal siblings need not be
			// neighbours. nums[start:i] is the set that this level has seen.
			if slices.Contains(nums[start:i], nums[i]) {
				continue
			}
			path = append(path, nums[i])
			extend(i + 1)
			path = path[:len(path)-1]
		}
	}
	extend(0)
	return all
}
