package solution

func exist(board [][]byte, word string) bool {
	var match func(r, c, i int) bool
	match = func(r, c, i int) bool {
		if i == len(word) {
			return true
		}
		if r < 0 || c < 0 || r == len(board) || c == len(board[0]) || board[r][c] != word[i] {
			return false
		}
		board[r][c] = '#'
		if match(r+1, c, i+1) || match(r-1, c, i+1) || match(r, c+1, i+1) {
			return true
		}
		board[r][c] = word[i]
		return false
	}
	for r := range board {
		for c := range board[r] {
			if match(r, c, 0) {
				return true
			}
		}
	}
	return false
}
