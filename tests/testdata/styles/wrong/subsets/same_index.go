package solution

func subsets(nums []int) [][]int {
	var res [][]int
	take(nums, 0, []int{}, &res)
	return res
}

func take(nums []int, i int, cur []int, res *[][]int) {
	if i == len(nums) {
		*res = append(*res, append([]int{}, cur...))
		return
	}
	cur = append(cur, nums[i])
	take(nums, i+1, cur, res)
	cur = cur[:len(cur)-1]
	take(nums, i, cur, res)
}
