package solution

import "slices"

var (
	sum     int
	chosen  []int
	answers [][]int
)

func decide(d, k, n int) {
	if len(chosen) == k {
		if sum == n {
			answers = append(answers, slices.Clone(chosen))
		}
		return
	}
	if d > 9 {
		return
	}
	take(d, k, n)
	decide(d+1, k, n)
}

func take(d, k, n int) {
	chosen = append(chosen, d)
	sum += d
	decide(d+1, k, n)
	chosen = chosen[:len(chosen)-1]
}

func combinationSum3(k int, n int) [][]int {
	sum, chosen, answers = 0, nil, nil
	decide(1, k, n)
	return answers
}
