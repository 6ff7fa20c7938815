package solution

import (
	"slices"
	"strconv"
)

func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	seen := map[string]bool{}
	var res [][]int
	var dfs func(i int, cur []int, key string)
	dfs = func(i int, cur []int, key string) {
		if i == len(nums) {
			if !seen[key] {
				seen[key] = true
				res = append(res, slices.Clone(cur))
			}
			return
		}
		dfs(i+1, cur, key)
		dfs(i+1, append(cur, nums[i]), key+strconv.Itoa(nums[i]))
	}
	dfs(0, nil, "")
	return res
}
