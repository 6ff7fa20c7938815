package solution

func exist(board [][]byte, word string) bool {
	for i := 0; i < len(board); i++ {
		for j := 0; j < len(board[0]); j++ {
			if check(board, word, i, j, 0) == true {
				return true
			}
		}
	}
	return false
}

func check(board [][]byte, word string, i int, j int, k int) bool {
	if board[i][j] != word[k] {
		return false
	}
	if k == len(word)-1 {
		return true
	}
	found := false
	letter := board[i][j]
	board[i][j] = '#'
	if i > 0 {
		found = check(board, word, i-1, j, k+1)
	}
	if j > 0 {
		found = check(board, word, i, j-1, k+1)
	}
	if i < len(board)-1 {
		found = check(board, word, i+1, j, k+1)
	}
	if j < len(board[0])-1 {
		found = check(board, word, i, j+1, k+1)
	}
	board[i][j] = letter
	return found
}
