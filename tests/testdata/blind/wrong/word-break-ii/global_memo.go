package solution

import (
	"slices"
)

var memo = map[string][]string{}

func wordBreak(s string, wordDict []string) []string {
	if r, ok := memo[s]; ok {
		return r
	}
	var res []string
	for i := 1; i <= len(s); i++ {
		if !slices.Contains(wordDict, s[:i]) {
			continue
		}
		if i == len(s) {
			res = append(res, s)
			continue
		}
		for _, rest := range wordBreak(s[i:], wordDict) {
			res = append(res, s[:i]+" "+rest)
		}
	}
	memo[s] = res
	return res
}
