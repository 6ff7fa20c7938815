package solution

func fits(b [][]byte, r, c int, d byte) bool {
	for i := range 9 {
		if b[r][i] == d || b[i][c] == d || b[r/3*3+i/3][c/3*3+i%3] == d {
			return false
		}
	}
	return true
}

func tryDigit(b [][]byte, p int, d byte) bool {
	b[p/9][p%9] = d
	defer func() { b[p/9][p%9] = '.' }()
	return next(b, p+1)
}

func next(b [][]byte, p int) bool {
	for p < 81 && b[p/9][p%9] != '.' {
		p++
	}
	if p == 81 {
		return true
	}
	for d := byte('1'); d <= '9'; d++ {
		if fits(b, p/9, p%9, d) && tryDigit(b, p, d) {
			return true
		}
	}
	return false
}

func solveSudoku(board [][]byte) {
	next(board, 0)
}
