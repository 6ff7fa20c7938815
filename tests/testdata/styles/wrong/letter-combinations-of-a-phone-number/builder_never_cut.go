package solution

import "strings"

func letterCombinations(digits string) []string {
	if digits == "" {
		return nil
	}
	pad := strings.Fields("abc def ghi jkl mno pqrs tuv wxyz")
	var out []string
	var sb strings.Builder
	var press func(i int)
	press = func(i int) {
		if i == len(digits) {
			out = append(out, sb.String())
			return
		}
		for _, r := range pad[digits[i]-'2'] {
			sb.WriteRune(r)
			press(i + 1)
		}
	}
	press(0)
	return out
}
