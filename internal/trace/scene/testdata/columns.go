package solution

func totalNQueens(n int) int { return place(n, nil) }

func place(n int, queens []int) (count int) {
	if len(queens) == n {
		return 1
	}
	for col := 0; col < n; col++ {
		if safe(queens, col) {
			count += place(n, append(queens, col))
		}
	}
	return count
}

func safe(queens []int, col int) bool {
	for row, c := range queens {
		if apart := len(queens) - row; c == col || c-col == apart || col-c == apart {
			return false
		}
	}
	return true
}
