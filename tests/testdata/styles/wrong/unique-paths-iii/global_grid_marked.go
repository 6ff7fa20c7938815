package solution

var (
	field [][]int
	walks int
)

func uniquePathsIII(grid [][]int) int {
	field, walks = grid, 0
	sr, sc, open := 0, 0, 0
	for r, row := range grid {
		for c, v := range row {
			if v == 1 {
				sr, sc = r, c
			}
			if v == 0 || v == 1 {
				open++
			}
		}
	}
	stroll(sr, sc, open)
	return walks
}

func stroll(r, c, open int) {
	switch {
	case r < 0 || c < 0 || r >= len(field) || c >= len(field[r]) || field[r][c] == -1:
	case field[r][c] == 2:
		if open == 0 {
			walks++
		}
	default:
		field[r][c] = -1
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			stroll(r+d[0], c+d[1], open-1)
		}
	}
}
