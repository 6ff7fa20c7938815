package solution

func totalNQueens(n int) int {
	return solve(1<<n-1, 0, 0, 0)
}

func solve(full, cols, left, right int) int {
	if cols == full {
		return 1
	}
	count := 0
	available := full &^ (cols | left | right)
	for available != 0 {
		bit := available & -available
		available &= available - 1
		count += solve(full, cols|bit, (left|bit)<<1, (right|bit)>>1)
	}
	return count
}
