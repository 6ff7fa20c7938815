package solution

import (
	"strconv"
	"strings"
)

func restoreIpAddresses(s string) []string {
	res := []string{}
	helper(s, 0, "", &res)
	return res
}

func helper(s string, idx int, path string, res *[]string) {
	if idx > 4 {
		return
	}
	if s == "" {
		if idx == 4 {
			*res = append(*res, strings.TrimSuffix(path, "."))
		}
		return
	}
	for _, size := range []int{1, 2, 3} {
		chunk := s[:size]
		n, _ := strconv.Atoi(chunk)
		if n < 256 && strconv.Itoa(n) == chunk {
			helper(s[size:], idx+1, path+chunk+".", res)
		}
	}
}
