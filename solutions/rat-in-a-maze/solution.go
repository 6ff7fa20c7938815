package solution

// solveMaze walks depth first from the top-left cell and returns the moves of
// the first route to the bottom-right one, or "" if there is none.
//
// A cell stays marked after a retreat. That is safe only because any one route
// will do: whatever lies beyond the cell has been searched and holds no exit.
// Unmarking would make a walled-off exit cost every route through the maze.
//
// Time and space O(rows·cols).
func solveMaze(maze [][]int) string {
	rows, cols := len(maze), len(maze[0])
	moves := []struct {
		letter byte
		dr, dc int
	}{{'D', 1, 0}, {'R', 0, 1}, {'U', -1, 0}, {'L', 0, -1}}
	seen := make([]bool, rows*cols)
	var path []byte

	var escape func(r, c int) bool
	escape = func(r, c int) bool {
		// Testing on entry covers a start or an exit that is itself a wall.
		if r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] == 0 || seen[r*cols+c] {
			return false
		}
		if r == rows-1 && c == cols-1 {
			return true
		}
		seen[r*cols+c] = true
		for _, move := range moves {
			path = append(path, move.letter)
			if escape(r+move.dr, c+move.dc) {
				return true
			}
			path = path[:len(path)-1] // a move into a dead end is no part of the route
		}
		return false
	}
	escape(0, 0)
	return string(path)
}
