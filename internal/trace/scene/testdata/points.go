package solution

type point struct{ row, col int }

type rat struct {
	maze [][]int
	goal point
	seen map[point]bool
}

var moves = []struct {
	name   string
	dr, dc int
}{{"R", 0, 1}, {"D", 1, 0}, {"L", 0, -1}, {"U", -1, 0}}

func (r *rat) open(p point) bool {
	return p.row >= 0 && p.col >= 0 && p.row <= r.goal.row && p.col <= r.goal.col &&
		r.maze[p.row][p.col] == 1 && !r.seen[p]
}

func (r *rat) run(p point) (string, bool) {
	if !r.open(p) {
		return "", false
	}
	if p == r.goal {
		return "", true
	}
	r.seen[p] = true
	for _, m := range moves {
		if rest, ok := r.run(point{p.row + m.dr, p.col + m.dc}); ok {
			return m.name + rest, true
		}
	}
	return "", false
}

func solveMaze(maze [][]int) string {
	r := &rat{maze, point{len(maze) - 1, len(maze[0]) - 1}, map[point]bool{}}
	route, _ := r.run(point{0, 0})
	return route
}
