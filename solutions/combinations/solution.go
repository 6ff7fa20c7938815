package solution

import "slices"

// combine picks k numbers in increasing order, so each set is built once.
//
// Time O(k·C(n,k)), which is the size of the output; O(k) space besides.
func combine(n int, k int) [][]int {
	var all [][]int
	path := make([]int, k)

	var fill func(place, start int)
	fill = func(place, start int) {
		if place == k {
			all = append(all, slices.Clone(path))
			return
		}
		// Leave enough larger numbers for the later places: then no branch is a dead end.
		later := k - place - 1
		for num := start; num <= n-later; num++ {
			path[place] = num
			fill(place+1, num+1) // after the number chosen, not after start
		}
	}
	fill(0, 1)
	return all
}
