package solution

import "slices"

// exist tries to spell the word from every cell, one neighbour at a time.
//
// Counting letters first rejects a word that the board cannot supply, and shows
// which end of the word is rarer, and so has fewer places to start from.
//
// Time O(rows·cols·3^len(word)); O(len(word)) space.
func exist(board [][]byte, word string) bool {
	var supply, demand [256]int
	for _, row := range board {
		for _, letter := range row {
			supply[letter]++
		}
	}
	letters := []byte(word)
	for _, letter := range letters {
		if demand[letter]++; demand[letter] > supply[letter] {
			return false
		}
	}
	if supply[letters[0]] > supply[letters[len(letters)-1]] {
		slices.Reverse(letters)
	}

	var spell func(r, c int, rest []byte) bool
	spell = func(r, c int, rest []byte) bool {
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[r]) || board[r][c] != rest[0] {
			return false
		}
		// Succeed on the last letter, not a step past it: a 1x1 board has no neighbours.
		if len(rest) == 1 {
			return true
		}
		board[r][c] = 0 // matches no letter, so the cell is not used twice
		next := rest[1:]
		found := spell(r+1, c, next) || spell(r-1, c, next) || spell(r, c+1, next) || spell(r, c-1, next)
		board[r][c] = rest[0] // or this attempt would block the real path
		return found
	}
	for r, row := range board {
		for c := range row {
			if spell(r, c, letters) {
				return true
			}
		}
	}
	return false
}
