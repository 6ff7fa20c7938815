package solution

func combinationSum3(k int, n int) [][]int {
	var digits [10]int
	out := [][]int{}
	pick(&digits, 0, 1, k, n, &out)
	return out
}

func pick(digits *[10]int, size, d, k, left int, out *[][]int) {
	if size == k {
		if left == 0 {
			snapshot := digits[:size:size]
			*out = append(*out, snapshot)
		}
		return
	}
	if d > 9 {
		return
	}
	digits[size] = d
	pick(digits, size+1, d+1, k, left-d, out)
	pick(digits, size, d+1, k, left, out)
}
