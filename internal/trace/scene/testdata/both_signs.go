package solution

type state struct{ index, total int }

func findTargetSumWays(nums []int, target int) int {
	return ways(nums, target, 0, 0, map[state]int{})
}

func ways(nums []int, target, index, total int, memo map[state]int) int {
	if index == len(nums) {
		if total == target {
			return 1
		}
		return 0
	}
	key := state{index, total}
	if v, ok := memo[key]; ok {
		return v
	}
	memo[key] = ways(nums, target, index+1, total+nums[index], memo) + ways(nums, target, index+1, total-nums[index], memo)
	return memo[key]
}
