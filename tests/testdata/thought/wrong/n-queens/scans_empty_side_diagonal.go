package solution

import "strings"

func solveNQueens(n int) [][]string {
	grid := make([][]byte, n)
	for i := range grid {
		grid[i] = []byte(strings.Repeat(".", n))
	}
	var solutions [][]string
	placeQueen(grid, 0, &solutions)
	return solutions
}

func placeQueen(grid [][]byte, row int, solutions *[][]string) {
	if row == len(grid) {
		var lines []string
		for _, l := range grid {
			lines = append(lines, string(l))
		}
		*solutions = append(*solutions, lines)
		return
	}
	for col := range grid {
		if isSafe(grid, row, col) {
			grid[row][col] = 'Q'
			placeQueen(grid, row+1, solutions)
			grid[row][col] = '.'
		}
	}
}

func isSafe(grid [][]byte, row, col int) bool {
	for i := 0; i < row; i++ {
		if grid[i][col] == 'Q' {
			return false
		}
	}
	for i, j := row, col; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if grid[i][j] == 'Q' {
			return false
		}
	}
	for i, j := row, col; i < len(grid) && j >= 0; i, j = i+1, j-1 {
		if grid[i][j] == 'Q' {
			return false
		}
	}
	return true
}
