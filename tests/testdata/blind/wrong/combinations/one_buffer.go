package solution

func combine(n int, k int) [][]int {
	var res [][]int
	var path []int
	tmp := make([]int, k)
	var bt func(start int)
	bt = func(start int) {
		if len(path) == k {
			copy(tmp, path)
			res = append(res, tmp)
			return
		}
		for v := start; v <= n-(k-len(path))+1; v++ {
			path = append(path, v)
			bt(v + 1)
			path = path[:len(path)-1]
		}
	}
	bt(1)
	return res
}
