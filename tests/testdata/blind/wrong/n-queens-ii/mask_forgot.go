package solution

type board struct{ n, cols, up, down int }

func (b *board) count(r int) int {
	if r == b.n {
		return 1
	}
	total := 0
	for c := 0; c < b.n; c++ {
		x, y, z := 1<<c, 1<<(r+c), 1<<(r-c+b.n)
		if b.cols&x != 0 || b.up&y != 0 || b.down&z != 0 {
			continue
		}
		b.cols |= x
		b.up |= y
		b.down |= z
		total += b.count(r + 1)
		b.cols &^= x
		b.up &^= y
	}
	return total
}

func totalNQueens(n int) int {
	return (&board{n: n}).count(0)
}
