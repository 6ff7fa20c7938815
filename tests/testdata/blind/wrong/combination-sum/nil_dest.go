package solution

func combinationSum(candidates []int, target int) [][]int {
	var res [][]int
	search(candidates, target, nil, &res)
	return res
}

func clone[T any](src []T) []T {
	var dst []T
	copy(dst, src)
	return dst
}

func search(c []int, left int, path []int, res *[][]int) {
	if left == 0 {
		*res = append(*res, clone(path))
		return
	}
	if left < 0 || len(c) == 0 {
		return
	}
	search(c, left-c[0], append(path, c[0]), res)
	search(c[1:], left, path, res)
}
