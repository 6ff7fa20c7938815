package solution

var visited [6][6]bool

func trace(b [][]byte, w string, r, c int) bool {
	if w == "" {
		return true
	}
	if r < 0 || c < 0 || r >= len(b) || c >= len(b[0]) || visited[r][c] || b[r][c] != w[0] {
		return false
	}
	visited[r][c] = true
	if trace(b, w[1:], r+1, c) || trace(b, w[1:], r-1, c) || trace(b, w[1:], r, c+1) || trace(b, w[1:], r, c-1) {
		return true
	}
	visited[r][c] = false
	return false
}

func exist(board [][]byte, word string) bool {
	for r := range board {
		for c := range board[r] {
			if trace(board, word, r, c) {
				return true
			}
		}
	}
	return false
}
