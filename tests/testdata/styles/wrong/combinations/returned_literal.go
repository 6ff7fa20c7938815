package solution

func combine(n int, k int) [][]int {
	return extend(make([]int, k), 0, 1, n)
}

func extend(buf []int, at, from, n int) [][]int {
	if at == len(buf) {
		return [][]int{buf}
	}
	var all [][]int
	for v := from; v <= n-(len(buf)-at)+1; v++ {
		buf[at] = v
		all = append(all, extend(buf, at+1, v+1, n)...)
	}
	return all
}
