package solution

func partition(s string) (all [][]string) {
	var cut func(rest string, path []string)
	cut = func(rest string, path []string) {
		if rest == "" {
			all = append(all, append([]string{}, path...))
			return
		}
		for n := 1; n <= len(rest); n++ {
			if mirrored(rest[:n]) {
				cut(rest[n:], append(path, rest[:n]))
			}
		}
	}
	cut(s, nil)
	return all
}

func mirrored(s string) bool {
	for i := range len(s) / 2 {
		if s[i] != s[len(s)-1-i] {
			return false
		}
	}
	return true
}
