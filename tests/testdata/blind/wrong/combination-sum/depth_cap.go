package solution

import "slices"

func combinationSum(candidates []int, target int) [][]int {
	var res [][]int
	var buf [20]int // 40 / 2
	var dfs func(from, left, depth int)
	dfs = func(from, left, depth int) {
		if depth == len(buf) {
			return
		}
		if left == 0 {
			res = append(res, slices.Clone(buf[:depth]))
			return
		}
		for i := from; i < len(candidates); i++ {
			if candidates[i] <= left {
				buf[depth] = candidates[i]
				dfs(i, left-candidates[i], depth+1)
			}
		}
	}
	dfs(0, target, 0)
	return res
}
