package solution

import "strings"

func solveNQueens(n int) [][]string {
	var res [][]string
	var col [9]bool
	var up [17]bool
	var down [17]bool
	at := make([]int, n)
	var place func(r int)
	place = func(r int) {
		if r == n {
			b := make([]string, n)
			for i, c := range at {
				b[i] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-1-c)
			}
			res = append(res, b)
			return
		}
		for c := range n {
			if col[c] || up[r+c] || down[r-c+n] {
				continue
			}
			at[r] = c
			col[c], up[r+c], down[r-c+n] = true, true, true
			place(r + 1)
			col[c], up[r+c], down[r-c+n] = false, false, false
		}
	}
	place(0)
	return res
}
