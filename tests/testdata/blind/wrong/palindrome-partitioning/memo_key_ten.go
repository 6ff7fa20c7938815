package solution

import "slices"

func mirrored(s string) bool {
	for i, j := 0, len(s)-1; i < j; i, j = i+1, j-1 {
		if s[i] != s[j] {
			return false
		}
	}
	return true
}

func partition(s string) [][]string {
	var res [][]string
	known := map[int]bool{}
	var cut func(i int, parts []string)
	cut = func(i int, parts []string) {
		if i == len(s) {
			res = append(res, slices.Clone(parts))
			return
		}
		for j := i; j < len(s); j++ {
			key := i*10 + j
			ok, hit := known[key]
			if !hit {
				ok = mirrored(s[i : j+1])
				known[key] = ok
			}
			if ok {
				cut(j+1, append(parts, s[i:j+1]))
			}
		}
	}
	cut(0, nil)
	return res
}
