package solution

import "sort"

type collector struct {
	nums []int
	sets [][]int
}

func (c collector) from(i int, cur []int) {
	c.sets = append(c.sets, append([]int{}, cur...))
	for j := i; j < len(c.nums); j++ {
		if j == i || c.nums[j] != c.nums[j-1] {
			c.from(j+1, append(cur, c.nums[j]))
		}
	}
}

func subsetsWithDup(nums []int) [][]int {
	sort.Ints(nums)
	c := collector{nums: nums}
	c.from(0, nil)
	return c.sets
}
