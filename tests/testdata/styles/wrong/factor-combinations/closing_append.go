package solution

func getFactors(n int) [][]int {
	var lists [][]int
	var divide func(rest, least int, prefix []int)
	divide = func(rest, least int, prefix []int) {
		for f := least; f*f <= rest; f++ {
			if rest%f != 0 {
				continue
			}
			lists = append(lists, append(prefix, f, rest/f))
			divide(rest/f, f, append(prefix, f))
		}
	}
	divide(n, 2, make([]int, 0, 32))
	return lists
}
