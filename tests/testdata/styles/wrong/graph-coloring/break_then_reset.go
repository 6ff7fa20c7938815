package solution

func colorGraph(graph [][]int, k int) []int {
	shade := make([]int, len(graph))
	if !assign(graph, shade, k, 0) {
		return []int{}
	}
	return shade
}

func assign(adj [][]int, shade []int, k, v int) (ok bool) {
	if v == len(adj) {
		return true
	}
colours:
	for c := 1; c <= k; c++ {
		for _, u := range adj[v] {
			if shade[u] == c {
				continue colours
			}
		}
		shade[v] = c
		if ok = assign(adj, shade, k, v+1); ok {
			break
		}
	}
	shade[v] = 0
	return ok
}
