package solution

func countArrangement(n int) int {
	taken := make([]bool, n+1)
	var count func(pos int) int
	count = func(pos int) int {
		if pos > n {
			return 1
		}
		ways := 0
		for v := 1; v <= n; v++ {
			if !taken[v] && (v%pos == 0 || pos%v == 0) {
				taken[v] = true
				ways += count(pos + 1)
				taken[v] = false
				break
			}
		}
		return ways
	}
	return count(1)
}
