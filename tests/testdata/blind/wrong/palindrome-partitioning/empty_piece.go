package solution

import "slices"

func pal(s string) bool {
	b := []byte(s)
	slices.Reverse(b)
	return string(b) == s
}

func split(rest string, parts []string, out *[][]string) {
	if rest == "" {
		*out = append(*out, slices.Clone(parts))
		return
	}
	for n := 0; n <= len(rest); n++ {
		if pal(rest[:n]) {
			split(rest[n:], append(parts, rest[:n]), out)
		}
	}
}

func partition(s string) [][]string {
	var out [][]string
	split(s, nil, &out)
	return out
}
