package solution

import "slices"

// permuteUnique fills the ordering one place at a time. Equal numbers are used
// from left to right only, so no ordering is built twice.
//
// Time O(n·n!); O(n) space besides the output.
func permuteUnique(nums []int) [][]int {
	// Marks instead of swaps: swapping would part the equal neighbours.
	sorted := slices.Sorted(slices.Values(nums))
	used := make([]bool, len(nums))
	path := make([]int, len(nums))
	var orderings [][]int

	var fill func(place int)
	fill = func(place int) {
		if place == len(path) {
			orderings = append(orderings, slices.Clone(path))
			return
		}
		for i, num := range sorted {
			twinFirst := i > 0 && sorted[i-1] == num && !used[i-1]
			if used[i] || twinFirst {
				continue
			}
			path[place], used[i] = num, true
			fill(place + 1)
			used[i] = false
		}
	}
	fill(0)
	return orderings
}
