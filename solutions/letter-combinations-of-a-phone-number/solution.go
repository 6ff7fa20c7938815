package solution

// letterCombinations picks one letter for each digit, from left to right.
//
// Time O(n·4ⁿ); O(n) space besides the output.
func letterCombinations(digits string) []string {
	if digits == "" {
		return nil // the search would record one empty word
	}
	keys := [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}
	var words []string
	word := make([]byte, len(digits))

	var fill func(place int)
	fill = func(place int) {
		if place == len(digits) {
			words = append(words, string(word))
			return
		}
		// The choices depend on the depth: each digit has its own letters.
		for _, letter := range []byte(keys[digits[place]-'0']) {
			word[place] = letter
			fill(place + 1)
		}
	}
	fill(0)
	return words
}
