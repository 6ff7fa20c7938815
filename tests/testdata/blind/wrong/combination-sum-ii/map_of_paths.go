package solution

import (
	"fmt"
	"sort"
)

func combinationSum2(candidates []int, target int) [][]int {
	sort.Ints(candidates)
	found := map[string][]int{}
	path := make([]int, 0, 32)
	var dfs func(from, left int)
	dfs = func(from, left int) {
		if left == 0 {
			found[fmt.Sprint(path)] = path
			return
		}
		for i := from; i < len(candidates) && candidates[i] <= left; i++ {
			if i > from && candidates[i] == candidates[i-1] {
				continue
			}
			path = append(path, candidates[i])
			dfs(i+1, left-candidates[i])
			path = path[:len(path)-1]
		}
	}
	dfs(0, target)
	var res [][]int
	for _, p := range found {
		res = append(res, p)
	}
	return res
}
