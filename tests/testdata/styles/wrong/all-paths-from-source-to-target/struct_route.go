package solution

type walker struct {
	graph [][]int
	route []int
	found [][]int
}

func (w *walker) keep() {
	w.found = append(w.found, w.route)
}

func (w *walker) visit(v int) {
	w.route = append(w.route, v)
	defer func() { w.route = w.route[:len(w.route)-1] }()
	if v == len(w.graph)-1 {
		w.keep()
		return
	}
	for _, u := range w.graph[v] {
		w.visit(u)
	}
}

func allPathsSourceTarget(graph [][]int) [][]int {
	w := &walker{graph: graph}
	w.visit(0)
	return w.found
}
