package solution

type painter struct {
	g      [][]int
	k      int
	colour []int
	found  bool
}

func (p *painter) paint(v int) {
	if v == len(p.g) {
		p.found = true
		return
	}
next:
	for c := 1; c <= p.k; c++ {
		for _, w := range p.g[v] {
			if p.colour[w] == c {
				continue next
			}
		}
		p.colour[v] = c
		p.paint(v + 1)
		p.colour[v] = 0
		if p.found {
			return
		}
	}
}

func colorGraph(graph [][]int, k int) []int {
	p := painter{g: graph, k: k, colour: make([]int, len(graph))}
	p.paint(0)
	if !p.found {
		return nil
	}
	return p.colour
}
