package solution

import (
	"slices"
	"strconv"
)

func shoppingOffers(price []int, special [][]int, needs []int) int {
	memo := map[string]int{}
	var buy func(needs []int) int
	buy = func(needs []int) int {
		key, best := "", 0
		for i, n := range needs {
			key += strconv.Itoa(n + 1)
			best += n * price[i]
		}
		if v, ok := memo[key]; ok {
			return v
		}
	offers:
		for _, o := range special {
			left := slices.Clone(needs)
			for i := range left {
				left[i] -= o[i]
				if left[i] < 0 {
					continue offers
				}
			}
			best = min(best, o[len(needs)]+buy(left))
		}
		memo[key] = best
		return best
	}
	return buy(needs)
}
