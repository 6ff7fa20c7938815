package solution

import (
	"slices"
	"strconv"
)

func shoppingOffers(price []int, special [][]int, needs []int) int {
	memo := map[string]int{}
	var f func(n []int) int
	f = func(n []int) int {
		k, best := "", 0
		for i, v := range n {
			k += strconv.Itoa(v)
			best += v * price[i]
		}
		if v, ok := memo[k]; ok {
			return v
		}
	next:
		for _, s := range special {
			m, t := slices.Clone(n), 0
			for i := range m {
				t += s[i]
				if m[i] -= s[i]; m[i] < 0 {
					continue next
				}
			}
			if t > 0 {
				best = min(best, s[len(n)]+f(m))
			}
		}
		memo[k] = best
		return best
	}
	return f(needs)
}
