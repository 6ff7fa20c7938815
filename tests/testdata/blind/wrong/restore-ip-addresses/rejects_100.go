package solution

import (
	"strconv"
	"strings"
)

func restoreIpAddresses(s string) []string {
	var res []string
	var dfs func(rest string, parts []string)
	dfs = func(rest string, parts []string) {
		if len(parts) == 4 {
			if rest == "" {
				res = append(res, strings.Join(parts, "."))
			}
			return
		}
		for l := 1; l <= 3 && l <= len(rest); l++ {
			p := rest[:l]
			if l > 1 && p[0] == '0' {
				break
			}
			v, _ := strconv.Atoi(p)
			if l == 3 && v <= 100 || v > 255 {
				break
			}
			dfs(rest[l:], append(parts, p))
		}
	}
	dfs(s, nil)
	return res
}
