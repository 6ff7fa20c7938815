package solution

func exist(board [][]byte, word string) bool {
	for i := range board {
		for j := range board[i] {
			if dfs(board, word, 0, i, j) {
				return true
			}
		}
	}
	return false
}

func dfs(b [][]byte, word string, k, y, x int) bool {
	if k == len(word) {
		return true
	}
	if y < 0 || x < 0 || y >= len(b) || x >= len(b[0]) || b[y][x] != word[k] {
		return false
	}
	letter := b[y][x]
	b[y][x] = '#'
	found := dfs(b, word, k+1, y-1, x) || dfs(b, word, k+1, y, x+1) || dfs(b, word, k+1, y+1, x) || dfs(b, word, k+1, y, x-1)
	b[y][x] = letter
	return found
}
