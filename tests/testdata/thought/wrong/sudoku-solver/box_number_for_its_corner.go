package solution

func solveSudoku(board [][]byte) {
	fill(board)
}

func fill(board [][]byte) bool {
	row, col := findEmpty(board)
	if row == -1 {
		return true
	}
	for d := byte('1'); d <= '9'; d++ {
		if !inRow(board, row, d) && !inCol(board, col, d) && !inBox(board, row, col, d) {
			board[row][col] = d
			if fill(board) {
				return true
			}
			board[row][col] = '.'
		}
	}
	return false
}

func findEmpty(board [][]byte) (int, int) {
	for i := range board {
		for j := range board[i] {
			if board[i][j] == '.' {
				return i, j
			}
		}
	}
	return -1, -1
}

func inRow(board [][]byte, row int, d byte) bool {
	for j := 0; j < 9; j++ {
		if board[row][j] == d {
			return true
		}
	}
	return false
}

func inCol(board [][]byte, col int, d byte) bool {
	for i := 0; i < 9; i++ {
		if board[i][col] == d {
			return true
		}
	}
	return false
}

func inBox(board [][]byte, row, col int, d byte) bool {
	boxRow, boxCol := row/3, col/3
	for i := 0; i < 3; i++ {
		for j := 0; j < 3; j++ {
			if board[boxRow+i][boxCol+j] == d {
				return true
			}
		}
	}
	return false
}
