package solution

import (
	"sort"
	"strings"
)

func expand(s string) []string {
	var words []string
	todo := []string{s}
	for len(todo) > 0 {
		cur := todo[0]
		todo = todo[1:]
		l := strings.Index(cur, "{")
		if l == -1 {
			words = append(words, cur)
			continue
		}
		r := strings.Index(cur, "}")
		group := cur[l : r+1]
		for _, letter := range strings.Split(cur[l+1:r], ",") {
			todo = append(todo, strings.ReplaceAll(cur, group, letter))
		}
	}
	sort.Strings(words)
	return words
}
