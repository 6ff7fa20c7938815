package solution

import "strings"

type queens struct {
	n    int
	rows []string
	res  [][]string
}

func (q *queens) place(r, cols, d1, d2 int) {
	if r == q.n {
		q.res = append(q.res, q.rows[:])
		return
	}
	for c := 0; c < q.n; c++ {
		bit := 1 << c
		if (cols|d1|d2)&bit != 0 {
			continue
		}
		q.rows[r] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", q.n-c-1)
		q.place(r+1, cols|bit, (d1|bit)<<1, (d2|bit)>>1)
	}
}

func solveNQueens(n int) [][]string {
	q := queens{n: n, rows: make([]string, n)}
	q.place(0, 0, 0, 0)
	return q.res
}
