package solution

import "slices"

func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, v := range nums {
		total += v
	}
	if total%k != 0 {
		return false
	}
	want := total / k
	slices.Sort(nums)
	slices.Reverse(nums)
	used := make([]bool, len(nums))
	var fill func(from, left int) bool
	fill = func(from, left int) bool {
		if left == 0 {
			return true
		}
		for i := from; i < len(nums); i++ {
			if !used[i] && nums[i] <= left {
				used[i] = true
				if fill(i+1, left-nums[i]) {
					return true
				}
				used[i] = false
			}
		}
		return false
	}
	for range k {
		if !fill(0, want) {
			return false
		}
	}
	return true
}
