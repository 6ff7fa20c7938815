package solution

// uniquePathsIII counts the walks from the start to the end that cover every
// free cell once.
//
// A count of the cells still to cover tells at the end whether the walk is
// whole, with no scan of the grid.
//
// Time O(3^cells); O(cells) space.
func uniquePathsIII(grid [][]int) int {
	const wall, free, start, end = -1, 0, 1, 2

	var startRow, startCol int
	toCover := 1 // the start
	for r, row := range grid {
		for c, cell := range row {
			switch cell {
			case free:
				toCover++
			case start:
				startRow, startCol = r, c
			}
		}
	}

	var walks func(r, c, left int) int
	walks = func(r, c, left int) int {
		if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) || grid[r][c] == wall {
			return 0
		}
		cell := grid[r][c]
		if cell == end {
			// The walk stops here, whole or not: it may not pass through the end.
			if left == 0 {
				return 1
			}
			return 0
		}
		grid[r][c] = wall // while the walk stands on it
		count := walks(r+1, c, left-1) + walks(r-1, c, left-1) + walks(r, c+1, left-1) + walks(r, c-1, left-1)
		grid[r][c] = cell
		return count
	}
	return walks(startRow, startCol, toCover)
}
