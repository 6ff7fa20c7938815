package solution

type collector struct {
	nums []int
	out  [][]int
}

func (c collector) add(p []int) {
	c.out = append(c.out, append([]int{}, p...))
}

func (c *collector) visit(from int, p []int) {
	c.add(p)
	for i := from; i < len(c.nums); i++ {
		c.visit(i+1, append(p, c.nums[i]))
	}
}

func subsets(nums []int) [][]int {
	c := &collector{nums: nums}
	c.visit(0, nil)
	return c.out
}
