package solution

func permute(nums []int) (res [][]int) {
	var rec func(k int)
	rec = func(k int) {
		if k == len(nums) {
			res = append(res, append([]int{}, nums...))
			return
		}
		for i := k; i < len(nums); i++ {
			nums[k], nums[i] = nums[i], nums[k]
			rec(k + 1)
			nums[k], nums[i] = nums[k], nums[i]
		}
	}
	rec(0)
	return
}
