package solution

import "slices"

func subsets(nums []int) [][]int {
	var all [][]int
	var cur []int
	var pick func(i int)
	pick = func(i int) {
		if i == len(nums) {
			snapshot := slices.Clip(cur)
			all = append(all, snapshot)
			return
		}
		cur = append(cur, nums[i])
		pick(i + 1)
		cur = cur[:len(cur)-1]
		pick(i + 1)
	}
	pick(0)
	return all
}
