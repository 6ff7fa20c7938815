package solution

func findTargetSumWays(nums []int, target int) int {
	ways, total := 0, 0
	var sign func(int)
	sign = func(i int) {
		if i == len(nums) {
			if total == target {
				ways++
			}
			return
		}
		total += nums[i]
		sign(i + 1)
		total -= nums[i]

		total -= nums[i]
		sign(i + 1)
	}
	sign(0)
	return ways
}
