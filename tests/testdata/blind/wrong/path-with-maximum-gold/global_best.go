package solution

var richest int

func dig(g [][]int, r, c, bag int) {
	if r < 0 || c < 0 || r >= len(g) || c >= len(g[0]) || g[r][c] == 0 {
		return
	}
	v := g[r][c]
	richest = max(richest, bag+v)
	g[r][c] = 0
	dig(g, r+1, c, bag+v)
	dig(g, r-1, c, bag+v)
	dig(g, r, c+1, bag+v)
	dig(g, r, c-1, bag+v)
	g[r][c] = v
}

func getMaximumGold(grid [][]int) int {
	for r := range grid {
		for c := range grid[r] {
			dig(grid, r, c, 0)
		}
	}
	return richest
}
