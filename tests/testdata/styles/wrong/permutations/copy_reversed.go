package solution

func permute(nums []int) [][]int {
	var res [][]int
	slots := make([]int, len(nums))
	var fill func(at, used int)
	fill = func(at, used int) {
		if at == len(nums) {
			dup := make([]int, len(slots))
			copy(slots, dup)
			res = append(res, dup)
			return
		}
		for i, v := range nums {
			if used&(1<<i) == 0 {
				slots[at] = v
				fill(at+1, used|1<<i)
			}
		}
	}
	fill(0, 0)
	return res
}
