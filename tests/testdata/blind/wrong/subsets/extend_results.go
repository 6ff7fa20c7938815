package solution

func subsets(nums []int) [][]int {
	if len(nums) == 0 {
		return [][]int{{}}
	}
	res := subsets(nums[1:])
	for _, s := range res {
		res = append(res, append(s, nums[0]))
	}
	return res
}
