package solution

func subsets(nums []int) [][]int {
	sets := make([][]int, 1<<len(nums))
	scratch := make([]int, 0, len(nums))
	for mask := range sets {
		scratch = scratch[:0]
		for i, v := range nums {
			if mask>>i&1 == 1 {
				scratch = append(scratch, v)
			}
		}
		sets[mask] = scratch
	}
	return sets
}
