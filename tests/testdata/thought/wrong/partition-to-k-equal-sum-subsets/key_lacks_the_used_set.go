package solution

func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, v := range nums {
		total += v
	}
	if total%k != 0 {
		return false
	}
	target := total / k
	failed := map[[2]int]bool{}

	var dfs func(used, groups, sum int) bool
	dfs = func(used, groups, sum int) bool {
		if groups == 0 {
			return true
		}
		if sum == target {
			return dfs(used, groups-1, 0)
		}
		key := [2]int{groups, sum}
		if failed[key] {
			return false
		}
		for i, v := range nums {
			if used&(1<<i) == 0 && sum+v <= target {
				if dfs(used|1<<i, groups, sum+v) {
					return true
				}
			}
		}
		failed[key] = true
		return false
	}
	return dfs(0, k, 0)
}
