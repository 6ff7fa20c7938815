package solution

const empty = 0

func permute(nums []int) [][]int {
	slots := make([]int, len(nums))
	for i := 0; i < len(slots); i++ {
		slots[i] = empty
	}
	var all [][]int
	place(nums, 0, slots, &all)
	return all
}

// place tries nums[next] in every free slot.
func place(nums []int, next int, slots []int, all *[][]int) {
	if next == len(nums) {
		var one []int
		for i := 0; i < len(slots); i++ {
			one = append(one, slots[i])
		}
		*all = append(*all, one)
		return
	}
	for i := 0; i < len(slots); i++ {
		if slots[i] == empty {
			slots[i] = nums[next]
			place(nums, next+1, slots, all)
			slots[i] = empty
		}
	}
}
