package solution

import "strings"

var memo = map[string][]string{}

func sentences(s string, dict []string) []string {
	if known, ok := memo[s]; ok {
		return known
	}
	var out []string
	for _, w := range dict {
		if s == w {
			out = append(out, w)
		} else if strings.HasPrefix(s, w) {
			for _, rest := range sentences(s[len(w):], dict) {
				out = append(out, w+" "+rest)
			}
		}
	}
	memo[s] = out
	return out
}

func wordBreak(s string, wordDict []string) []string {
	return sentences(s, wordDict)
}
