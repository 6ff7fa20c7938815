package solution

import "math/bits"

// solveSudoku fills the board in place.
//
// The plain form scans a row, a column and a box for every digit that it tries.
// Here each of them keeps its digits as a bitmask, so a cell's options cost
// three lookups. That makes it cheap to fill the cell with the fewest options
// first, which keeps the tree narrow and meets a dead end as soon as there is one.
//
// At worst O(9^e) time for e empty cells; O(e) space.
func solveSudoku(board [][]byte) {
	var taken digits
	var empty []cell
	for r, row := range board {
		for c, digit := range row {
			if digit == '.' {
				empty = append(empty, cell{r, c})
			} else {
				taken.toggle(cell{r, c}, 1<<(digit-'1'))
			}
		}
	}

	var fill func(empty []cell) bool
	fill = func(empty []cell) bool {
		if len(empty) == 0 {
			return true
		}
		// The order of the empty cells is free, so this swap needs no undo.
		i := taken.tightest(empty)
		empty[0], empty[i] = empty[i], empty[0]
		at := empty[0]

		for options := taken.options(at); options != 0; options &= options - 1 {
			bit := options & -options // the lowest digit left
			taken.toggle(at, bit)
			if fill(empty[1:]) {
				// Only digits of the solution reach the board, so none is ever wiped.
				board[at.row][at.col] = '1' + byte(bits.TrailingZeros16(bit))
				return true
			}
			taken.toggle(at, bit)
		}
		return false // no digit works here, so an earlier choice was wrong
	}
	fill(empty)
}

type cell struct{ row, col int }

func (c cell) box() int { return c.row/3*3 + c.col/3 }

// digits holds what each row, column and box has. Bit 0 stands for the digit 1.
type digits struct{ rows, cols, boxes [9]uint16 }

// toggle places a digit, or takes it back: the choice is its own undo.
func (d *digits) toggle(c cell, bit uint16) {
	d.rows[c.row] ^= bit
	d.cols[c.col] ^= bit
	d.boxes[c.box()] ^= bit
}

// options returns the digits that may go in c.
func (d *digits) options(c cell) uint16 {
	const all = 1<<9 - 1
	return all &^ (d.rows[c.row] | d.cols[c.col] | d.boxes[c.box()])
}

// tightest returns the index of the cell that has the fewest options.
func (d *digits) tightest(cells []cell) int {
	best, fewest := 0, 10
	for i, c := range cells {
		if n := bits.OnesCount16(d.options(c)); n < fewest {
			best, fewest = i, n
		}
	}
	return best
}
