package solution

import "strings"

// wordBreak cuts a word off the front, then breaks the rest.
//
// A position from which no sentence can be finished is remembered, so a bad
// ending is discovered once, not once for each way to reach it.
//
// Time O(n²) look-ups for each sentence, and as many for all dead ends together.
func wordBreak(s string, wordDict []string) []string {
	isWord := make(map[string]bool, len(wordDict))
	for _, word := range wordDict {
		isWord[word] = true
	}
	dead := make([]bool, len(s)+1)
	var sentences, words []string

	var cut func(start int)
	cut = func(start int) {
		if start == len(s) {
			sentences = append(sentences, strings.Join(words, " "))
			return
		}
		before := len(sentences)
		// Try every end, not just the first match: a word may be a prefix of another.
		for end := start + 1; end <= len(s); end++ {
			if dead[end] || !isWord[s[start:end]] {
				continue
			}
			words = append(words, s[start:end])
			cut(end)
			words = words[:len(words)-1]
		}
		dead[start] = len(sentences) == before
	}
	cut(0)
	return sentences
}
