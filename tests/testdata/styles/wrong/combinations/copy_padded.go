package solution

func combine(n int, k int) [][]int {
	var res [][]int
	var choose func(next int, cur []int)
	choose = func(next int, cur []int) {
		if len(cur) == k {
			tmp := make([]int, k)
			res = append(res, append(tmp, cur...))
			return
		}
		if n-next+1 < k-len(cur) {
			return
		}
		choose(next+1, append(cur, next))
		choose(next+1, cur)
	}
	choose(1, nil)
	return res
}
