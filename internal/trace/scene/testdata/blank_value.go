package solution

import "slices"

func permute(nums []int) (all [][]int) {
	var walk func(path []int)
	walk = func(path []int) {
		if len(path) == len(nums) {
			all = append(all, slices.Clone(path))
			return
		}
		for i, _ := range nums {
			if slices.Contains(path, nums[i]) {
				continue
			}
			walk(append(path, nums[i]))
		}
	}
	walk(nil)
	return all
}
