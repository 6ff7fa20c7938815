package solution

import (
	"strconv"
	"strings"
)

func restoreIpAddresses(s string) []string {
	ips := []string{}
	octets(s, nil, &ips)
	return ips
}

func octets(s string, parts []string, ips *[]string) {
	if len(parts) == 4 {
		if s == "" {
			longer := append(*ips, strings.Join(parts, "."))
			ips = &longer
		}
		return
	}
	for n := 1; n <= 3 && n <= len(s); n++ {
		if v, _ := strconv.Atoi(s[:n]); v <= 255 && strconv.Itoa(v) == s[:n] {
			octets(s[n:], append(parts, s[:n]), ips)
		}
	}
}
