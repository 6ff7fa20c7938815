package solution

type coder struct {
	bits int
	seq  []int
	used map[int]bool
}

func (g *coder) extend() bool {
	if len(g.seq) == 1<<g.bits {
		return true
	}
	for b := 0; b < g.bits; b++ {
		next := g.seq[len(g.seq)-1] ^ 1<<b
		if g.used[next] {
			continue
		}
		g.used[next] = true
		g.seq = append(g.seq, next)
		g.extend()
		g.seq = g.seq[:len(g.seq)-1]
		delete(g.used, next)
	}
	return false
}

func grayCode(n int) []int {
	g := coder{bits: n, seq: []int{0}, used: map[int]bool{0: true}}
	g.extend()
	return g.seq
}
