package solution

func wordBreak(s string, wordDict []string) []string {
	dict := map[string]bool{}
	for _, w := range wordDict {
		dict[w] = true
	}
	return sentences(s, dict, map[string][]string{})
}

func sentences(s string, dict map[string]bool, memo map[string][]string) []string {
	if got, ok := memo[s]; ok {
		return got
	}
	var list []string
	if dict[s] {
		return []string{s}
	}
	for i := 1; i < len(s); i++ {
		if dict[s[:i]] {
			for _, tail := range sentences(s[i:], dict, memo) {
				list = append(list, s[:i]+" "+tail)
			}
		}
	}
	memo[s] = list
	return list
}
