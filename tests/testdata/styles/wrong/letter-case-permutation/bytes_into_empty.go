package solution

import "unicode"

func letterCasePermutation(s string) []string {
	var words []string
	flip([]byte(s), 0, func(b []byte) {
		word := []byte{}
		copy(word, b)
		words = append(words, string(word))
	})
	return words
}

func flip(b []byte, i int, emit func([]byte)) {
	if i == len(b) {
		emit(b)
		return
	}
	flip(b, i+1, emit)
	if unicode.IsLetter(rune(b[i])) {
		b[i] ^= 32
		flip(b, i+1, emit)
		b[i] ^= 32
	}
}
