package solution

type cell struct{ r, c int }

func getMaximumGold(grid [][]int) int {
	best := 0
	for r := range grid {
		for c := range grid[r] {
			best = max(best, dig(grid, r, c, map[cell]bool{}))
		}
	}
	return best
}

func dig(grid [][]int, r, c int, been map[cell]bool) int {
	if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) || grid[r][c] == 0 || been[cell{r, c}] {
		return 0
	}
	been[cell{r, c}] = true
	vertical := max(dig(grid, r-1, c, been), dig(grid, r+1, c, been))
	sideways := max(dig(grid, r, c-1, been), dig(grid, r, c+1, been))
	return grid[r][c] + max(vertical, sideways)
}
