package solution

// langford arranges 1 to n, twice each, with k cells between the two copies of
// k, or returns nil if that cannot be done.
//
// The widest pair has the fewest places to go, so it is placed first.
//
// Time O(2^n·n!) at worst; O(n) space.
func langford(n int) []int {
	// The two positions of k add up to an odd number just when k is even, and
	// all 2n positions add up to an odd number just when n is odd. For these n
	// the two disagree, which a search would take its whole tree to learn.
	if n%4 == 1 || n%4 == 2 {
		return nil
	}
	cells := make([]int, 2*n)

	var place func(k int) bool
	place = func(k int) bool {
		if k == 0 {
			return true
		}
		// With k cells between them, the indexes differ by k+1.
		for i, j := 0, k+1; j < len(cells); i, j = i+1, j+1 {
			if cells[i] != 0 || cells[j] != 0 {
				continue
			}
			cells[i], cells[j] = k, k
			if place(k - 1) {
				return true
			}
			cells[i], cells[j] = 0, 0 // one choice filled two cells
		}
		return false
	}
	place(n)
	return cells
}
