package solution

import (
	"math"
	"sort"
)

func square(n int) bool {
	r := float32(math.Sqrt(float64(n)))
	return r == float32(int(r))
}

func numSquarefulPerms(nums []int) int {
	sort.Ints(nums)
	var count func(used, last int) int
	count = func(used, last int) int {
		if used == 1<<len(nums)-1 {
			return 1
		}
		total := 0
		for i, v := range nums {
			if used>>i&1 == 1 || i > 0 && v == nums[i-1] && used>>(i-1)&1 == 0 {
				continue
			}
			if used == 0 || square(last+v) {
				total += count(used|1<<i, v)
			}
		}
		return total
	}
	return count(0, 0)
}
