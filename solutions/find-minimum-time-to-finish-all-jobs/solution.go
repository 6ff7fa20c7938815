package solution

import (
	"math"
	"slices"
)

// minimumTimeRequired gives each job to a worker, by branch and bound.
//
// Loads only grow, so a branch whose busiest worker has reached the best time so
// far cannot improve on it. Long jobs go first, which reaches that bound sooner.
//
// Time O(k^n) at worst; O(n) space.
func minimumTimeRequired(jobs []int, k int) int {
	jobs = slices.Sorted(slices.Values(jobs))
	slices.Reverse(jobs)
	loads := make([]int, k)
	best := math.MaxInt

	var assign func(rest []int, busiest int)
	assign = func(rest []int, busiest int) {
		if busiest >= best { // a tie is no improvement either
			return
		}
		if len(rest) == 0 {
			best = busiest
			return
		}
		for i, load := range loads {
			// Workers with equal loads, the idle above all, are interchangeable.
			if slices.Contains(loads[:i], load) {
				continue
			}
			loads[i] += rest[0]
			assign(rest[1:], max(busiest, loads[i]))
			loads[i] = load
		}
	}
	assign(jobs, 0)
	return best
}
