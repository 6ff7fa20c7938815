package solution

func numberOfPatterns(m int, n int) int {
	var skip [10][10]int
	for _, l := range [][3]int{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}} {
		skip[l[0]][l[2]] = l[1]
	}
	var vis [10]bool
	var dfs func(cur, remain int) int
	dfs = func(cur, remain int) int {
		if remain == 0 {
			return 1
		}
		vis[cur] = true
		r := 0
		for i := 1; i <= 9; i++ {
			if !vis[i] && (skip[cur][i] == 0 || vis[skip[cur][i]]) {
				r += dfs(i, remain-1)
			}
		}
		vis[cur] = false
		return r
	}
	sum := 0
	for l := m; l <= n; l++ {
		sum += 4*dfs(1, l-1) + 4*dfs(2, l-1) + dfs(5, l-1)
	}
	return sum
}
