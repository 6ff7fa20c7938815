package solution

func solveSudoku(board [][]byte) {
	var blanks [][2]int
	var row, col, box [9][9]bool
	set := func(r, c, d int, on bool) {
		row[r][d], col[c][d], box[r/3*3+c/3][d] = on, on, on
	}
	for r := range 9 {
		for c := range 9 {
			if board[r][c] == '.' {
				blanks = append(blanks, [2]int{r, c})
			} else {
				set(r, c, int(board[r][c]-'1'), true)
			}
		}
	}
	var try func(k int)
	try = func(k int) {
		if k == len(blanks) {
			return
		}
		r, c := blanks[k][0], blanks[k][1]
		for d := range 9 {
			if row[r][d] || col[c][d] || box[r/3*3+c/3][d] {
				continue
			}
			set(r, c, d, true)
			board[r][c] = byte('1' + d)
			try(k + 1)
			board[r][c] = '.'
			set(r, c, d, false)
		}
	}
	try(0)
}
