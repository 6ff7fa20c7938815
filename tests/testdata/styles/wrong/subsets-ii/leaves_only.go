package solution

import "slices"

func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	var sets [][]int
	grow(nums, nil, &sets)
	return sets
}

func grow(rest, cur []int, sets *[][]int) {
	if len(rest) == 0 {
		*sets = append(*sets, slices.Clone(cur))
	}
	for i, v := range rest {
		if i == 0 || v != rest[i-1] {
			grow(rest[i+1:], append(cur, v), sets)
		}
	}
}
