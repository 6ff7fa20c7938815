package solution

func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, num := range nums {
		total += num
	}
	// as they come
	buckets := make([]int, k)
	var deal func(i int) bool
	deal = func(i int) bool {
		if i == len(nums) {
			return true
		}
		for b, held := range buckets {
			if held+nums[i] > total/k {
				continue
			}
			buckets[b] += nums[i]
			if deal(i + 1) {
				return true
			}
			buckets[b] = held
			if held == 0 {
				break
			}
		}
		return false
	}
	return total%k == 0 && deal(0)
}
