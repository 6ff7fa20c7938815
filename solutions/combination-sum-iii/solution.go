package solution

import "slices"

// combinationSum3 picks k digits in increasing order, counting down from n.
//
// Time O(k·C(9,k)); O(k) space besides the output.
func combinationSum3(k int, n int) [][]int {
	var all [][]int
	path := make([]int, k)

	var fill func(place, start, left int)
	fill = func(place, start, left int) {
		if place == k {
			if left == 0 { // size and sum must both match
				all = append(all, slices.Clone(path))
			}
			return
		}
		for digit := start; digit <= min(9, left); digit++ {
			path[place] = digit
			fill(place+1, digit+1, left-digit)
		}
	}
	fill(0, 1, n)
	return all
}
