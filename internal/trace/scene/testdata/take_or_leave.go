package solution

func subsets(nums []int) (all [][]int) {
	var path []int
	var walk func(i int)
	walk = func(i int) {
		if i == len(nums) {
			all = append(all, append([]int{}, path...))
			return
		}
		path = append(path, nums[i])
		walk(i + 1)
		path = path[:len(path)-1]
		walk(i + 1)
	}
	walk(0)
	return all
}
