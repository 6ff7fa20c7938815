package solution

import "fmt"

func getMaximumGold(grid [][]int) (best int) {
	seen := map[string]bool{}
	var f func(r, c int) int
	f = func(r, c int) int {
		k := fmt.Sprintf("%d%d", r, c)
		if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) || grid[r][c] == 0 || seen[k] {
			return 0
		}
		seen[k] = true
		defer delete(seen, k)
		return grid[r][c] + max(f(r+1, c), f(r-1, c), f(r, c+1), f(r, c-1))
	}
	for r := range grid {
		for c := range grid[r] {
			best = max(best, f(r, c))
		}
	}
	return
}
