package solution

import "slices"

func partition(s string) (all [][]string) {
	var split func(rest string, pieces []string)
	split = func(rest string, pieces []string) {
		if rest == "" {
			all = append(all, slices.Clone(pieces))
		}
		for n := 1; n <= len(rest); n++ {
			if mirrored(rest[:n]) {
				split(rest[n:], append(pieces, rest[:n]))
			}
		}
	}
	split(s, nil)
	return all
}

func mirrored(w string) bool {
	return len(w) < 2 || w[0] == w[len(w)-1] && mirrored(w[1:len(w)-1])
}
