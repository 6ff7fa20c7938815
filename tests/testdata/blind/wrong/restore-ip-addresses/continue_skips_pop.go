package solution

import (
	"strconv"
	"strings"
)

func restoreIpAddresses(s string) []string {
	var res, parts []string
	var dfs func(at, depth int)
	dfs = func(at, depth int) {
		if depth == 4 {
			if at == len(s) {
				res = append(res, strings.Join(parts, "."))
			}
			return
		}
		for l := 1; l <= 3 && at+l <= len(s); l++ {
			p := s[at : at+l]
			if l > 1 && p[0] == '0' {
				break
			}
			parts = append(parts, p)
			if v, _ := strconv.Atoi(p); v > 255 {
				continue
			}
			dfs(at+l, depth+1)
			parts = parts[:len(parts)-1]
		}
	}
	dfs(0, 0)
	return res
}
