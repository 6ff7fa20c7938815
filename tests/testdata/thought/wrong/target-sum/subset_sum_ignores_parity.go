package solution

func findTargetSumWays(nums []int, target int) int {
	total := 0
	for _, v := range nums {
		total += v
	}
	if target > total || target < -total {
		return 0
	}
	return countSubsets(nums, (total+target)/2)
}

func countSubsets(a []int, want int) int {
	if want < 0 {
		return 0
	}
	if len(a) == 0 {
		if want == 0 {
			return 1
		}
		return 0
	}
	return countSubsets(a[1:], want) + countSubsets(a[1:], want-a[0])
}
