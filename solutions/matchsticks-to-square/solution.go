package solution

import "slices"

// makesquare gives each stick to one of four sides, none of which may grow past
// a quarter of the total.
//
// Long sticks go first: they fit in fewest places, so a hopeless branch fails
// near the root, where one cut saves the most.
//
// Time O(4^n) at worst; O(n) space.
func makesquare(matchsticks []int) bool {
	total := 0
	for _, stick := range matchsticks {
		total += stick
	}
	if total%4 != 0 {
		return false
	}
	sticks := slices.Sorted(slices.Values(matchsticks))
	slices.Reverse(sticks)
	var sides [4]int

	var place func(rest []int) bool
	place = func(rest []int) bool {
		if len(rest) == 0 {
			return true // no side is over a quarter, so none is under
		}
		for i, side := range sides {
			// A side as long as an earlier one would only repeat its search.
			if side+rest[0] > total/4 || slices.Contains(sides[:i], side) {
				continue
			}
			sides[i] += rest[0]
			if place(rest[1:]) {
				return true
			}
			sides[i] = side
		}
		return false
	}
	return place(sticks)
}
