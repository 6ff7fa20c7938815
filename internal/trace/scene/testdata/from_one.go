package solution

func totalNQueens(n int) (count int) {
	at := make([]int, n+1)
	var place func(row int)
	place = func(row int) {
		if row > n {
			count++
			return
		}
		for col := 1; col <= n; col++ {
			at[row] = col
			place(row + 1)
		}
	}
	place(1)
	return count
}
