package solution

import "slices"

func permuteUnique(nums []int) (all [][]int) {
	var place func(k int)
	place = func(k int) {
		if k == len(nums) {
			all = append(all, slices.Clone(nums))
		}
		for i := k; i < len(nums); i++ {
			if slices.Contains(nums[k:i], nums[i]) {
				continue
			}
			nums[k], nums[i] = nums[i], nums[k]
			place(k + 1)
			nums[k], nums[i] = nums[i], nums[k]
		}
	}
	place(0)
	return all
}
