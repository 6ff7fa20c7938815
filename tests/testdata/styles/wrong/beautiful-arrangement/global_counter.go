package solution

var count int

func countArrangement(n int) int {
	seat(n, n, 0)
	return count
}

func seat(pos, n, used int) {
	if pos == 0 {
		count++
		return
	}
	for v := 1; v <= n; v++ {
		if used&(1<<v) == 0 && (v%pos == 0 || pos%v == 0) {
			seat(pos-1, n, used|1<<v)
		}
	}
}
