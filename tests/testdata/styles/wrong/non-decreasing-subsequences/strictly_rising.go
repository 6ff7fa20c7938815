package solution

import "slices"

func findSubsequences(nums []int) (res [][]int) {
	var seq []int
	var from func(int)
	from = func(start int) {
		if len(seq) >= 2 {
			res = append(res, slices.Clone(seq))
		}
		tried := map[int]bool{}
		for i, v := range nums[start:] {
			if tried[v] || len(seq) > 0 && v <= seq[len(seq)-1] {
				continue
			}
			tried[v] = true
			seq = append(seq, v)
			from(start + i + 1)
			seq = seq[:len(seq)-1]
		}
	}
	from(0)
	return res
}
