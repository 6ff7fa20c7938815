package solution

func solveSudoku(board [][]byte) {
	solve(board)
}

func options(b [][]byte, r, c int) (digits []byte) {
	var taken [256]bool
	for i := 0; i < 9; i++ {
		taken[b[r][i]], taken[b[i][c]], taken[b[r/3*3+i/3][c/3*3+i%3]] = true, true, true
	}
	for d := byte('1'); d <= '9'; d++ {
		if !taken[d] {
			digits = append(digits, d)
		}
	}
	return digits
}

func solve(b [][]byte) bool {
	at := 0
	for at < 81 && b[at/9][at%9] != '.' {
		at++
	}
	if at == 81 {
		return true
	}
	r, c := at/9, at%9
	defer func() { b[r][c] = '.' }()
	for _, d := range options(b, r, c) {
		b[r][c] = d
		if solve(b) {
			return true
		}
	}
	return false
}
