package solution

func colorGraph(graph [][]int, k int) []int {
	colors := make([]int, len(graph))
	done := false
	var paint func(v int)
	paint = func(v int) {
		if v == len(graph) {
			done = true
			return
		}
		for c := 1; c <= k && !done; c++ {
			clash := false
			for _, u := range graph[v] {
				clash = clash || colors[u] == c
			}
			if clash {
				continue
			}
			colors[v] = c
			paint(v + 1)
			colors[v] = 0
		}
	}
	paint(0)
	if !done {
		return nil
	}
	return colors
}
