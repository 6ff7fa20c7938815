package solution

// totalNQueens places one queen a row and counts the ways to reach the bottom.
//
// Counting needs no board, only the squares of the next row that are under
// attack: three sets of bits, one a direction. They are passed by value, so
// there is nothing to undo, and the count is returned, so none outlives a call.
//
// Time O(n!); O(n) space.
func totalNQueens(n int) int {
	wholeRow := 1<<n - 1

	var count func(columns, leftward, rightward int) int
	count = func(columns, leftward, rightward int) int {
		if columns == wholeRow {
			return 1
		}
		total := 0
		for safe := wholeRow &^ (columns | leftward | rightward); safe != 0; safe &= safe - 1 {
			queen := safe & -safe // the lowest bit
			// A diagonal attack moves one column aside with each row down.
			total += count(columns|queen, (leftward|queen)<<1, (rightward|queen)>>1)
		}
		return total
	}
	return count(0, 0, 0)
}
