package solution

import "strings"

func wordBreak(s string, wordDict []string) []string {
	var out []string
	var try func(rest string, words []string)
	try = func(rest string, words []string) {
		if rest == "" {
			out = append(out, strings.Join(words, " "))
			return
		}
		for _, w := range wordDict {
			if strings.HasPrefix(rest, w) {
				try(strings.TrimLeft(rest, w), append(words, w))
			}
		}
	}
	try(s, nil)
	return out
}
