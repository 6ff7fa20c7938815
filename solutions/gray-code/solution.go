package solution

import "math/bits"

// grayCode looks for a cycle through all n-bit values, flipping one bit a step.
//
// The tree is 2^n deep, so a wrong turn near the root might never be recovered
// from. Flipping the lowest bit that gives a new value makes none: it traces the
// reflected code, whose closed form is i ^ i>>1.
//
// Time and space O(2^n).
func grayCode(n int) []int {
	size := 1 << n
	path := make([]int, size)
	seen := make([]bool, size)
	seen[0] = true

	var extend func(place int) bool
	extend = func(place int) bool {
		last := path[place-1]
		if place == size {
			return bits.OnesCount(uint(last)) == 1 // one more flip must lead back to 0
		}
		for bit := range n {
			next := last ^ 1<<bit
			if seen[next] {
				continue
			}
			path[place], seen[next] = next, true
			if extend(place + 1) {
				return true
			}
			seen[next] = false
		}
		return false
	}
	extend(1)
	return path
}
