package solution

import (
	"slices"
	"strconv"
)

func findSubsequences(nums []int) [][]int {
	seen := map[string]bool{}
	var res [][]int
	var dfs func(from int, cur []int, key string)
	dfs = func(from int, cur []int, key string) {
		if len(cur) >= 2 && !seen[key] {
			seen[key] = true
			res = append(res, slices.Clone(cur))
		}
		for i := from; i < len(nums); i++ {
			if len(cur) == 0 || nums[i] >= cur[len(cur)-1] {
				dfs(i+1, append(cur, nums[i]), key+strconv.Itoa(nums[i]))
			}
		}
	}
	dfs(0, nil, "")
	return res
}
