package solution

var keys = [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

var words []string

func spell(digits, prefix string) []string {
	if digits == "" {
		words = append(words, prefix)
		return words
	}
	for _, letter := range keys[digits[0]-'0'] {
		spell(digits[1:], prefix+string(letter))
	}
	return words
}

func letterCombinations(digits string) []string {
	words := []string{}
	if digits == "" {
		return words
	}
	return spell(digits, "")
}
