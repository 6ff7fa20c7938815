package solution

func colorGraph(graph [][]int, k int) []int {
	color := make([]int, len(graph))
	if paint(graph, k, color, 0, 0) {
		return color
	}
	return []int{}
}

func paint(graph [][]int, k int, color []int, v, top int) bool {
	if v == len(graph) {
		return true
	}
next:
	for c := 1; c <= min(k, top+2); c++ {
		for _, u := range graph[v] {
			if color[u] == c {
				continue next
			}
		}
		color[v] = c
		if paint(graph, k, color, v+1, c) {
			return true
		}
		color[v] = 0
	}
	return false
}
