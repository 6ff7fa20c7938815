package solution

type sudoku struct {
	board           [][]byte
	row, col, block [9][10]bool
}

func (s *sudoku) put(r, c, d int) {
	s.row[r][d] = true
	s.col[c][d] = true
	s.block[r/3*3+c/3][d] = true
	s.board[r][c] = byte('0' + d)
}

func (s *sudoku) erase(r, c, d int) {
	s.row[r][d] = false
	s.col[c][d] = false
	s.block[r/3*3+c/3][d] = false
	s.board[r][c] = '.'
}

func (s *sudoku) fill(r, c int) bool {
	if r == 9 {
		return true
	}
	if c == 9 {
		return s.fill(r+1, 0)
	}
	if s.board[r][c] != '.' {
		return s.fill(r, c+1)
	}
	for d := 1; d <= 9; d++ {
		if s.row[r][d] || s.col[c][d] || s.block[r/3*3+c/3][d] {
			continue
		}
		s.put(r, c, d)
		if s.fill(r, c+1) {
			return true
		}
		s.erase(r, c, d)
	}
	return false
}

func solveSudoku(board [][]byte) {
	s := sudoku{board: board}
	for r := 0; r < 9; r++ {
		for c := 0; c < 9; c++ {
			if board[r][c] != '.' {
				s.put(r, c, int(board[r][c]-'0'))
			}
		}
	}
	s.fill(0, 0)
}
