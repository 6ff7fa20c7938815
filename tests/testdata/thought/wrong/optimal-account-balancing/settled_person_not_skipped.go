package solution

import "math"

func minTransfers(transactions [][]int) int {
	net := make([]int, 12)
	for _, t := range transactions {
		net[t[0]] -= t[2]
		net[t[1]] += t[2]
	}
	var debts []int
	for _, b := range net {
		if b != 0 {
			debts = append(debts, b)
		}
	}
	return settle(debts, 0)
}

func settle(debts []int, cur int) int {
	if cur >= len(debts)-1 {
		return 0
	}
	fewest := math.MaxInt32
	for i := cur + 1; i < len(debts); i++ {
		if debts[i]*debts[cur] < 0 {
			debts[i] += debts[cur]
			fewest = min(fewest, 1+settle(debts, cur+1))
			debts[i] -= debts[cur]
		}
	}
	return fewest
}
