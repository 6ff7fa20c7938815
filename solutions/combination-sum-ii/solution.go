package solution

import "slices"

// combinationSum2 picks sorted candidates from left to right, each at most once.
//
// Each node is a different multiset with a sum of at most target, so the
// search stays small however often a value repeats.
func combinationSum2(candidates []int, target int) [][]int {
	sorted := slices.Sorted(slices.Values(candidates))
	var all [][]int
	var path []int

	var extend func(start, left int)
	extend = func(start, left int) {
		if left == 0 {
			all = append(all, slices.Clone(path))
			return
		}
		for i := start; i < len(sorted) && sorted[i] <= left; i++ {
			// Skip equal siblings now: removing duplicates afterwards would
			// first visit every way to pick 30 of 100 ones.
			if i > start && sorted[i] == sorted[i-1] {
				continue
			}
			path = append(path, sorted[i])
			extend(i+1, left-sorted[i])
			path = path[:len(path)-1]
		}
	}
	extend(0, target)
	return all
}
