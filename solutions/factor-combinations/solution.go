package solution

import "slices"

// getFactors splits off factors in non-decreasing order, so each product is built once.
//
// Every node but the root is an answer, and costs O(√n) trial divisions.
func getFactors(n int) [][]int {
	var all [][]int
	var path []int

	var split func(rest, least int)
	split = func(rest, least int) {
		// Past the square root, the quotient would be smaller than the factor.
		for factor := least; factor*factor <= rest; factor++ {
			if rest%factor != 0 {
				continue
			}
			path = append(path, factor)
			// Recording only after a split keeps n alone out of the answers.
			all = append(all, slices.Concat(path, []int{rest / factor}))
			split(rest/factor, factor)
			path = path[:len(path)-1]
		}
	}
	split(n, 2)
	return all
}
