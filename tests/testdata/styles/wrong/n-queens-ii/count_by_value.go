package solution

func totalNQueens(n int) int {
	found := 0
	queens(n, 0, 0, 0, 0, found)
	return found
}

func queens(n, row, cols, d1, d2, found int) {
	if row == n {
		found++
		return
	}
	for open := (1<<n - 1) &^ (cols | d1 | d2); open != 0; open &= open - 1 {
		bit := open & -open
		queens(n, row+1, cols|bit, (d1|bit)<<1, (d2|bit)>>1, found)
	}
}
