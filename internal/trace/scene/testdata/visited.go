package solution

func solveMaze(maze [][]int) string {
	var seen [8][8]bool
	var route []byte
	dr, dc := []int{1, 0, -1, 0}, []int{0, 1, 0, -1}
	open := func(r, c int) bool {
		return r >= 0 && c >= 0 && r < len(maze) && c < len(maze[0]) && maze[r][c] == 1 && !seen[r][c]
	}
	var walk func(c, r int) bool
	walk = func(c, r int) bool {
		if r == len(maze)-1 && c == len(maze[0])-1 {
			return true
		}
		seen[r][c] = true
		for d := range 4 {
			if !open(r+dr[d], c+dc[d]) {
				continue
			}
			route = append(route, "DRUL"[d])
			if walk(c+dc[d], r+dr[d]) {
				return true
			}
			route = route[:len(route)-1]
		}
		return false
	}
	if open(0, 0) {
		walk(0, 0)
	}
	return string(route)
}
