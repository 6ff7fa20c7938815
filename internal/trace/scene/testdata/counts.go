package solution

func numTilePossibilities(tiles string) int {
	var left [26]int
	for _, t := range tiles {
		left[t-'A']++
	}
	total := 0
	var lay func()
	lay = func() {
		total++
		for i := range left {
			if left[i] > 0 {
				left[i]--
				lay()
				left[i]++
			}
		}
	}
	lay()
	return total - 1
}
