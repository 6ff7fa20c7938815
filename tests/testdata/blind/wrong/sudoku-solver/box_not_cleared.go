package solution

type sudoku struct {
	b             [][]byte
	row, col, box [9][10]bool
}

func (s *sudoku) put(r, c, d int) {
	s.b[r][c] = byte('0' + d)
	s.row[r][d], s.col[c][d], s.box[r/3*3+c/3][d] = true, true, true
}

func (s *sudoku) take(r, c, d int) {
	s.b[r][c] = '.'
	s.row[r][d], s.col[c][d] = false, false
}

func (s *sudoku) fill(p int) bool {
	if p == 81 {
		return true
	}
	r, c := p/9, p%9
	if s.b[r][c] != '.' {
		return s.fill(p + 1)
	}
	for d := 1; d <= 9; d++ {
		if s.row[r][d] || s.col[c][d] || s.box[r/3*3+c/3][d] {
			continue
		}
		s.put(r, c, d)
		if s.fill(p + 1) {
			return true
		}
		s.take(r, c, d)
	}
	return false
}

func solveSudoku(board [][]byte) {
	s := &sudoku{b: board}
	for r := range board {
		for c, ch := range board[r] {
			if ch != '.' {
				s.put(r, c, int(ch-'0'))
			}
		}
	}
	s.fill(0)
}
