package solution

func combinationSum(candidates []int, target int) [][]int {
	return gather(candidates, target, nil, nil)
}

func gather(coins []int, left int, cur []int, acc [][]int) [][]int {
	if left == 0 {
		return append(acc, append([]int(nil), cur...))
	}
	if left < 0 || len(coins) == 0 {
		return acc
	}
	gather(coins, left-coins[0], append(cur, coins[0]), acc)
	return gather(coins[1:], left, cur, acc)
}
