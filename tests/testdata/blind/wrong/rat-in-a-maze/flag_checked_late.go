package solution

func solveMaze(maze [][]int) string {
	R, C := len(maze), len(maze[0])
	var route []byte
	done := false
	dr, dc := []int{1, 0, -1, 0}, []int{0, 1, 0, -1}
	var walk func(r, c int)
	walk = func(r, c int) {
		if r < 0 || c < 0 || r >= R || c >= C || maze[r][c] != 1 {
			return
		}
		if r == R-1 && c == C-1 {
			done = true
			return
		}
		maze[r][c] = 2
		for i := 0; i < 4 && !done; i++ {
			route = append(route, "DRUL"[i])
			walk(r+dr[i], c+dc[i])
			route = route[:len(route)-1]
		}
	}
	walk(0, 0)
	return string(route)
}
