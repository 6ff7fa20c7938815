package solution

func letterCombinations(digits string) (all []string) {
	keys := []string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}
	var spell func(i int, word string)
	spell = func(i int, word string) {
		if i == len(digits) {
			all = append(all, word)
			return
		}
		letters := keys[digits[i]-'0']
		for _, letter := range letters {
			spell(i+1, word+string(letter))
		}
	}
	spell(0, "")
	return all
}
