package solution

func subsetXORSum(nums []int) int {
	var stack []int
	sum := 0
	var walk func(i int)
	walk = func(i int) {
		if i == len(nums) {
			x := 0
			for _, v := range stack {
				x ^= v
			}
			sum += x
			stack = stack[:len(stack)-1]
			return
		}
		walk(i + 1)
		stack = append(stack, nums[i])
		walk(i + 1)
		stack = stack[:len(stack)-1]
	}
	walk(0)
	return sum
}
