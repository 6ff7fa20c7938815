package solution

type board struct {
	n              int
	cols, up, down uint
}

func (b *board) free(r, c int) bool {
	return b.cols>>c&1 == 0 && b.up>>(r+c)&1 == 0 && b.down>>(r-c+b.n)&1 == 0
}

func (b *board) place(r, c int) {
	b.cols |= 1 << c
	b.up |= 1 << (r + c)
	b.down |= 1 << (r - c + b.n)
}

func (b *board) remove(r, c int) {
	b.cols &^= 1 << c
	b.up &^= 1 << (r + c)
}

func (b *board) count(r int) int {
	if r == b.n {
		return 1
	}
	total := 0
	for c := 0; c < b.n; c++ {
		if b.free(r, c) {
			b.place(r, c)
			total += b.count(r + 1)
			b.remove(r, c)
		}
	}
	return total
}

func totalNQueens(n int) int {
	b := board{n: n}
	return b.count(0)
}
