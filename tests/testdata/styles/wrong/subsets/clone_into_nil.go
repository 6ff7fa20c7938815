package solution

func clone(xs []int) []int {
	var ys []int
	copy(ys, xs)
	return ys
}

func subsets(nums []int) [][]int {
	return decide(nums, nil)
}

func decide(rest, taken []int) [][]int {
	if len(rest) == 0 {
		return [][]int{clone(taken)}
	}
	without := decide(rest[1:], taken)
	with := decide(rest[1:], append(taken, rest[0]))
	return append(without, with...)
}
