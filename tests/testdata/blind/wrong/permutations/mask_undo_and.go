package solution

func permute(nums []int) [][]int {
	var res [][]int
	var used uint8
	var path []int
	var rec func()
	rec = func() {
		if len(path) == len(nums) {
			res = append(res, append([]int{}, path...))
			return
		}
		for i, v := range nums {
			if used&(1<<i) != 0 {
				continue
			}
			used |= 1 << i
			path = append(path, v)
			rec()
			path = path[:len(path)-1]
			used &= 1 << i
		}
	}
	rec()
	return res
}
