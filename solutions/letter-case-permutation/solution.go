package solution

import "unicode"

// letterCasePermutation keeps each character, and for a letter also tries its other case.
//
// Time O(n·2ⁿ); O(n) space besides the output.
func letterCasePermutation(s string) []string {
	const caseBit = 'a' ^ 'A' // flipping it works whichever case the letter arrives in
	var words []string
	word := []byte(s)

	var decide func(i int)
	decide = func(i int) {
		if i == len(word) {
			words = append(words, string(word))
			return
		}
		decide(i + 1)
		if unicode.IsLetter(rune(word[i])) { // a digit has no second choice
			word[i] ^= caseBit
			decide(i + 1)
			word[i] ^= caseBit
		}
	}
	decide(0)
	return words
}
