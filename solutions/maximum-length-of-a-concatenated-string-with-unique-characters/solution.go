package solution

import "math/bits"

// maxLength searches the subsets of words that have no letter in common.
//
// A word is a set of 26 bits, so one AND tests a whole word before any of it is
// marked. The letters in use are passed by value, and need no undo.
//
// Time O(2^n); O(n) space.
func maxLength(arr []string) int {
	var words []uint32
	for _, word := range arr {
		var letters uint32
		for _, letter := range word {
			letters |= 1 << (letter - 'a')
		}
		// A word that repeats a letter clashes with itself.
		if bits.OnesCount32(letters) == len(word) {
			words = append(words, letters)
		}
	}

	var longest func(rest []uint32, used uint32) int
	longest = func(rest []uint32, used uint32) int {
		best := bits.OnesCount32(used) // every node is an answer
		for i, letters := range rest {
			if used&letters == 0 {
				best = max(best, longest(rest[i+1:], used|letters))
			}
		}
		return best
	}
	return longest(words, 0)
}
