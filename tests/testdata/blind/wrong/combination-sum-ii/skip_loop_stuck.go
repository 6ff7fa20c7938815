package solution

import "slices"

func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var res [][]int
	var dfs func(from, left int, path []int)
	dfs = func(from, left int, path []int) {
		if left == 0 {
			res = append(res, slices.Clone(path))
			return
		}
		i := from
		for i < len(candidates) && candidates[i] <= left {
			if i > from && candidates[i] == candidates[i-1] {
				continue
			}
			dfs(i+1, left-candidates[i], append(path, candidates[i]))
			i++
		}
	}
	dfs(0, target, nil)
	return res
}
