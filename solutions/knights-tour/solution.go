package solution

import "slices"

type square struct{ row, col int }

var jumps = []square{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

const unvisited = -1 // not 0, which is the step of the first square

// tourOfKnight numbers the squares as the knight lands on them.
//
// The plain form tries the jumps in a fixed order. Here the square with the
// fewest ways out goes first (Warnsdorff's rule), as it is the likeliest to be
// cut off. The other squares are still tried, so no tour is missed.
//
// At worst O(8^(m·n)) time, though a tour is mostly found with no step taken
// back; O(m·n) space.
func tourOfKnight(m int, n int, r int, c int) [][]int {
	// Each jump changes colour. With an odd number of squares, a tour must
	// therefore start on the corners' colour, which has one square more.
	if m*n%2 == 1 && (r+c)%2 == 1 {
		return nil
	}
	board := make([][]int, m)
	for row := range board {
		board[row] = slices.Repeat([]int{unvisited}, n)
	}

	exits := func(from square) (open []square) {
		for _, jump := range jumps {
			row, col := from.row+jump.row, from.col+jump.col
			if 0 <= row && row < m && 0 <= col && col < n && board[row][col] == unvisited {
				open = append(open, square{row, col})
			}
		}
		return open
	}

	var visit func(at square, step int) bool
	visit = func(at square, step int) bool {
		board[at.row][at.col] = step
		if step == m*n-1 {
			return true
		}
		next := exits(at)
		slices.SortFunc(next, func(a, b square) int { return len(exits(a)) - len(exits(b)) })
		for _, to := range next {
			if visit(to, step+1) {
				return true // before the undo, so that the tour stays on the board
			}
		}
		board[at.row][at.col] = unvisited
		return false
	}
	if !visit(square{r, c}, 0) {
		return nil
	}
	return board
}
