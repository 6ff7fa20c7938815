package solution

import "slices"

func getFactors(n int) [][]int {
	var all [][]int
	var split func(rest int, taken []int)
	split = func(rest int, taken []int) {
		first := 2
		if len(taken) > 0 {
			all = append(all, append(slices.Clone(taken), rest))
		}
		for d := first; d*d <= rest; d++ {
			if rest%d == 0 {
				split(rest/d, append(taken, d))
			}
		}
	}
	split(n, nil)
	return all
}
