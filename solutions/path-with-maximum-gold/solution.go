package solution

// getMaximumGold digs from every cell and keeps the richest walk.
//
// Taking a cell's gold leaves it empty, which is also what keeps the walk from
// coming back, so the grid is the only state.
//
// Time O(rows·cols + g·3^g) for g cells with gold; O(g) space.
func getMaximumGold(grid [][]int) int {
	var dig func(r, c int) int
	dig = func(r, c int) int {
		if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) || grid[r][c] == 0 {
			return 0
		}
		gold := grid[r][c]
		grid[r][c] = 0
		// A walk cannot fork: it gets the best neighbour, not their sum.
		onward := max(dig(r+1, c), dig(r-1, c), dig(r, c+1), dig(r, c-1))
		grid[r][c] = gold // other walks, and other starts, need it back
		return gold + onward
	}

	best := 0
	for r, row := range grid {
		for c := range row {
			best = max(best, dig(r, c))
		}
	}
	return best
}
