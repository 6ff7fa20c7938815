package solution

func exist(board [][]byte, word string) bool {
	dead := map[[3]int]bool{}
	var dfs func(r, c, i int) bool
	dfs = func(r, c, i int) bool {
		if i == len(word) {
			return true
		}
		if r < 0 || c < 0 || r >= len(board) || c >= len(board[0]) || board[r][c] != word[i] || dead[[3]int{r, c, i}] {
			return false
		}
		board[r][c] = '#'
		ok := dfs(r, c+1, i+1) || dfs(r+1, c, i+1) || dfs(r, c-1, i+1) || dfs(r-1, c, i+1)
		board[r][c] = word[i]
		if !ok {
			dead[[3]int{r, c, i}] = true
		}
		return ok
	}
	for r := range board {
		for c := range board[r] {
			if dfs(r, c, 0) {
				return true
			}
		}
	}
	return false
}
