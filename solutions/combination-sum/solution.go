package solution

import "slices"

// combinationSum picks candidates in non-decreasing order, so each multiset is built once.
//
// The search is at most target/min(candidates) deep, and exponential in that depth.
func combinationSum(candidates []int, target int) [][]int {
	sorted := slices.Sorted(slices.Values(candidates))
	var all [][]int
	var path []int

	var extend func(start, left int)
	extend = func(start, left int) {
		if left == 0 {
			all = append(all, slices.Clone(path))
			return
		}
		// Stopping at the first that is too large is sound only in sorted order.
		for i := start; i < len(sorted) && sorted[i] <= left; i++ {
			path = append(path, sorted[i])
			extend(i, left-sorted[i]) // from i, not i+1: a candidate may be used again
			path = path[:len(path)-1]
		}
	}
	extend(0, target)
	return all
}
