package solution

import "slices"

// subsetsWithDup builds subsets from left to right. Sorting puts equal numbers
// side by side, where a repeated choice is easy to see.
//
// Time O(n·2ⁿ); O(n) space besides the output.
func subsetsWithDup(nums []int) [][]int {
	sorted := slices.Sorted(slices.Values(nums))
	var all [][]int
	path := make([]int, 0, len(nums))

	var extend func(start int)
	extend = func(start int) {
		all = append(all, slices.Clone(path))
		for i := start; i < len(sorted); i++ {
			// Skip an equal sibling. With i > 0 an equal child would go too, and [2 2] with it.
			if i > start && sorted[i] == sorted[i-1] {
				continue
			}
			path = append(path, sorted[i])
			extend(i + 1)
			path = path[:len(path)-1]
		}
	}
	extend(0)
	return all
}
