package solution

func solveSudoku(board [][]byte) { fill(board) }

func fill(board [][]byte) bool {
	for r := range 9 {
		for c := range 9 {
			if board[r][c] != '.' {
				continue
			}
			for d := byte('1'); d <= '9'; d++ {
				if fits(board, r, c, d) {
					board[r][c] = d
					if fill(board) {
						return true
					}
					board[r][c] = '.'
				}
			}
			return false
		}
	}
	return true
}

func fits(board [][]byte, r, c int, d byte) bool {
	for i := range 9 {
		if board[r][i] == d || board[i][c] == d || board[r/3*3+i/3][c/3*3+i%3] == d {
			return false
		}
	}
	return true
}
