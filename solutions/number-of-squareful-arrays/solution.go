package solution

import (
	"math"
	"slices"
)

// numSquarefulPerms counts distinct orderings, placing a number only where it
// makes a square with the one before.
//
// Time O(n·n!) as a bound, which the two prunes keep far away; O(n) space.
func numSquarefulPerms(nums []int) int {
	sorted := slices.Sorted(slices.Values(nums))
	used := make([]bool, len(nums))

	var count func(placed, last int) int
	count = func(placed, last int) int {
		if placed == len(sorted) {
			return 1
		}
		ways := 0
		for i, num := range sorted {
			// Equal numbers go from left to right only. Twelve 2s pass the
			// square test in all 12! orders, yet are one answer.
			twinFirst := i > 0 && sorted[i-1] == num && !used[i-1]
			if used[i] || twinFirst || (placed > 0 && !isSquare(last+num)) {
				continue
			}
			used[i] = true
			ways += count(placed+1, num)
			used[i] = false
		}
		return ways
	}
	return count(0, 0)
}

// isSquare is exact for any n that a float64 holds exactly.
func isSquare(n int) bool {
	root := int(math.Sqrt(float64(n)))
	return root*root == n
}
