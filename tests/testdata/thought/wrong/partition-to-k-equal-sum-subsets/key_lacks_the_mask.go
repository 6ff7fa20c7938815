package solution

func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, x := range nums {
		total += x
	}
	if total%k != 0 {
		return false
	}
	side := total / k
	dead := map[[2]int]bool{}
	var rec func(mask, groups, sum int) bool
	rec = func(mask, groups, sum int) bool {
		if groups == k {
			return true
		}
		if sum == side {
			return rec(mask, groups+1, 0)
		}
		if dead[[2]int{groups, sum}] {
			return false
		}
		for i, x := range nums {
			if mask>>i&1 == 0 && sum+x <= side && rec(mask|1<<i, groups, sum+x) {
				return true
			}
		}
		dead[[2]int{groups, sum}] = true
		return false
	}
	return rec(0, 0, 0)
}
