package solution

import "strings"

func getHappyString(n int, k int) string {
	return search("", n, k)
}

func search(cur string, n int, k int) string {
	if len(cur) == n {
		k--
		if k == 0 {
			return cur
		}
		return ""
	}
	for _, c := range []string{"a", "b", "c"} {
		if strings.HasSuffix(cur, c) {
			continue
		}
		if found := search(cur+c, n, k); found != "" {
			return found
		}
	}
	return ""
}
