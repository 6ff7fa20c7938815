package solution

import "strings"

var keys = map[byte]string{'2': "abc", '3': "def", '4': "ghi", '5': "jkl", '6': "mno", '7': "pqrs", '8': "tuv", '9': "wxyz"}

func spell(digits string, sb *strings.Builder, out *[]string) {
	if digits == "" {
		*out = append(*out, sb.String())
		return
	}
	for _, r := range keys[digits[0]] {
		sb.WriteRune(r)
		spell(digits[1:], sb, out)
	}
}

func letterCombinations(digits string) []string {
	var out []string
	spell(digits, &strings.Builder{}, &out)
	return out
}
