package solution

import "slices"

func permuteUnique(nums []int) [][]int {
	if len(nums) == 0 {
		return [][]int{{}}
	}
	var res [][]int
	i := 0
	for i < len(nums) {
		if slices.Contains(nums[:i], nums[i]) {
			continue
		}
		for _, tail := range permuteUnique(slices.Concat(nums[:i], nums[i+1:])) {
			res = append(res, append(tail, nums[i]))
		}
		i++
	}
	return res
}
