package solution

import (
	"math/bits"
	"slices"
	"strings"
)

// solveNQueens stands one queen in each row, from the top down.
//
// The plain form scans the board for attackers. Here three bitmasks hold the
// squares of the current row that are attacked: from straight above, and along
// either diagonal. One row down, a diagonal attack lands one column over, which
// is a shift. The masks are passed by value, so there is nothing to undo.
//
// The search visits O(n!) nodes, and takes O(n) space besides the output.
func solveNQueens(n int) [][]string {
	// There are only n different rows, and all boards can share them.
	withQueenAt := make([]string, n)
	for col := range n {
		withQueenAt[col] = strings.Repeat(".", col) + "Q" + strings.Repeat(".", n-col-1)
	}

	var boards [][]string
	board := make([]string, n)
	wholeRow := uint(1)<<n - 1 // bit c stands for column c

	var place func(row int, down, downLeft, downRight uint)
	place = func(row int, down, downLeft, downRight uint) {
		if row == n {
			boards = append(boards, slices.Clone(board))
			return
		}
		// safe &= safe-1 clears the lowest set bit, and safe & -safe picks it out.
		for safe := wholeRow &^ (down | downLeft | downRight); safe != 0; safe &= safe - 1 {
			queen := safe & -safe
			board[row] = withQueenAt[bits.TrailingZeros(queen)]
			place(row+1, down|queen, (downLeft|queen)>>1, (downRight|queen)<<1)
		}
	}
	place(0, 0, 0, 0)
	return boards
}
