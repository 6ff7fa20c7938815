package solution

import (
	"math"
	"slices"
)

func distributeCookies(cookies []int, k int) int {
	shares := make([]int, k)
	bestUnfairness, answer := math.MaxInt, 0
	var give func(bag int)
	give = func(bag int) {
		if bag == len(cookies) {
			unfairness := slices.Max(shares) - slices.Min(shares)
			if unfairness < bestUnfairness {
				bestUnfairness, answer = unfairness, slices.Max(shares)
			}
			return
		}
		for child := range shares {
			shares[child] += cookies[bag]
			give(bag + 1)
			shares[child] -= cookies[bag]
			if shares[child] == 0 {
				break
			}
		}
	}
	give(0)
	return answer
}
