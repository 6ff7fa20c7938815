package solution

func permuteUnique(nums []int) [][]int {
	counter := make(map[int]int)
	for _, n := range nums {
		counter[n]++
	}
	var results [][]int
	comb := make([]int, len(nums))
	var place func(depth int)
	place = func(depth int) {
		if depth == len(nums) {
			results = append(results, append([]int{}, comb...))
			return
		}
		for _, n := range nums {
			if counter[n] == 0 {
				continue
			}
			counter[n]--
			comb[depth] = n
			place(depth + 1)
			counter[n]++
		}
	}
	place(0)
	return results
}
