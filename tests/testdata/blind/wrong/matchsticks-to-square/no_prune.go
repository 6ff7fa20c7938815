package solution

func makesquare(matchsticks []int) bool {
	total := 0
	for _, m := range matchsticks {
		total += m
	}
	if total%4 != 0 {
		return false
	}
	var sides [4]int
	var put func(i int) bool
	put = func(i int) bool {
		if i == len(matchsticks) {
			return sides[0] == sides[1] && sides[1] == sides[2] && sides[2] == sides[3]
		}
		for s := range sides {
			sides[s] += matchsticks[i]
			if put(i + 1) {
				return true
			}
			sides[s] -= matchsticks[i]
		}
		return false
	}
	return put(0)
}
