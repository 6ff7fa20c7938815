package solution

import "fmt"

func findTargetSumWays(nums []int, target int) int {
	memo := map[string]int{}
	var ways func(i, sum int) int
	ways = func(i, sum int) int {
		if i == len(nums) {
			if sum == target {
				return 1
			}
			return 0
		}
		key := fmt.Sprintf("%d%d", i, sum)
		if v, ok := memo[key]; ok {
			return v
		}
		memo[key] = ways(i+1, sum+nums[i]) + ways(i+1, sum-nums[i])
		return memo[key]
	}
	return ways(0, 0)
}
