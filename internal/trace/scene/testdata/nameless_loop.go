package solution

func totalNQueens(n int) (count int) {
	var place func(row int)
	place = func(row int) {
		if row == n {
			count++
			return
		}
		for range n {
			place(row + 1)
		}
	}
	place(0)
	return count
}
