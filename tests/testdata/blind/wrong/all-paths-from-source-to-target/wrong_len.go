package solution

func allPathsSourceTarget(graph [][]int) [][]int {
	var res [][]int
	var path []int
	size := len(path)
	var dfs func(v int)
	dfs = func(v int) {
		path = append(path, v)
		if v == len(graph)-1 {
			cp := make([]int, size)
			copy(cp, path)
			res = append(res, cp)
		} else {
			for _, w := range graph[v] {
				dfs(w)
			}
		}
		path = path[:len(path)-1]
	}
	dfs(0)
	return res
}
