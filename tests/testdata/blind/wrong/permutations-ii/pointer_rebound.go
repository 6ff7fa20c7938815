package solution

import "slices"

func arrange(count map[int]int, n int, cur []int, out *[][]int) {
	if len(cur) == n {
		grown := append(*out, slices.Clone(cur))
		out = &grown
		return
	}
	for v := -10; v <= 10; v++ {
		if count[v] > 0 {
			count[v]--
			arrange(count, n, append(cur, v), out)
			count[v]++
		}
	}
}

func permuteUnique(nums []int) [][]int {
	count := map[int]int{}
	for _, v := range nums {
		count[v]++
	}
	var out [][]int
	arrange(count, len(nums), nil, &out)
	return out
}
