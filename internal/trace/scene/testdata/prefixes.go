package solution

import "strings"

func wordBreak(s string, words []string) (all []string) {
	var read func(rest string, path []string)
	read = func(rest string, path []string) {
		if rest == "" {
			all = append(all, strings.Join(path, " "))
		}
		for _, word := range words {
			if strings.HasPrefix(rest, word) {
				read(rest[len(word):], append(path, word))
			}
		}
	}
	read(s, nil)
	return all
}
