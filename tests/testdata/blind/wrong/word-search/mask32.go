package solution

func walk(b [][]byte, w string, r, c int, used uint32) bool {
	if w == "" {
		return true
	}
	if r < 0 || c < 0 || r >= len(b) || c >= len(b[0]) || b[r][c] != w[0] {
		return false
	}
	bit := uint32(1) << (r*len(b[0]) + c)
	if used&bit != 0 {
		return false
	}
	used |= bit
	w = w[1:]
	return walk(b, w, r+1, c, used) || walk(b, w, r-1, c, used) || walk(b, w, r, c+1, used) || walk(b, w, r, c-1, used)
}

func exist(board [][]byte, word string) bool {
	for r := range board {
		for c := range board[r] {
			if walk(board, word, r, c, 0) {
				return true
			}
		}
	}
	return false
}
