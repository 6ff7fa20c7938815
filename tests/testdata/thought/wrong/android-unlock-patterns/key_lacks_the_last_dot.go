package solution

func numberOfPatterns(m int, n int) int {
	memo := map[int]int{}
	var count func(at, seen, length int) int
	count = func(at, seen, length int) int {
		if length > n {
			return 0
		}
		key := seen
		if v, ok := memo[key]; ok {
			return v
		}
		total := 0
		if length >= m {
			total = 1
		}
		for to := 0; to < 9; to++ {
			if seen>>to&1 == 1 {
				continue
			}
			crosses := (at/3+to/3)%2 == 0 && (at%3+to%3)%2 == 0
			if crosses && seen>>((at+to)/2)&1 == 0 {
				continue
			}
			total += count(to, seen|1<<to, length+1)
		}
		memo[key] = total
		return total
	}
	return 4*count(0, 1, 1) + 4*count(1, 2, 1) + count(4, 16, 1)
}
