package solution

import "slices"

func permute(nums []int) [][]int {
	var res [][]int
	arrange(nums, 0, &res)
	return res
}

func arrange(a []int, k int, res *[][]int) {
	if k == len(a) {
		*res = append(*res, slices.Clone(a))
		return
	}
	for i := k; i < len(a); i++ {
		a[k], a[i] = a[i], a[k]
		arrange(a, k+1, res)
	}
}
