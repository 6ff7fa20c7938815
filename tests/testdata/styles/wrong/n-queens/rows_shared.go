package solution

import "strings"

func solveNQueens(n int) (boards [][]string) {
	rows := make([]string, n)
	var fill func(r, cols, left, right int)
	fill = func(r, cols, left, right int) {
		if r == n {
			boards = append(boards, rows)
			return
		}
		for c := range n {
			bit := 1 << c
			if (cols|left|right)&bit == 0 {
				rows[r] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-c-1)
				fill(r+1, cols|bit, (left|bit)<<1, (right|bit)>>1)
			}
		}
	}
	fill(0, 0, 0, 0)
	return
}
