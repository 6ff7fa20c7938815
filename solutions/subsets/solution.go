package solution

import "slices"

// subsets extends the path only with numbers to the right of its last one,
// so each subset is built in exactly one order.
//
// Time O(n·2ⁿ), which is the size of the output; O(n) space besides.
func subsets(nums []int) [][]int {
	all := make([][]int, 0, 1<<len(nums))
	path := make([]int, 0, len(nums))

	var extend func(start int)
	extend = func(start int) {
		// Every node is an answer, the root too. A copy, because siblings reuse path.
		all = append(all, slices.Clone(path))
		for i := start; i < len(nums); i++ {
			path = append(path, nums[i])
			extend(i + 1)
			path = path[:len(path)-1]
		}
	}
	extend(0)
	return all
}
