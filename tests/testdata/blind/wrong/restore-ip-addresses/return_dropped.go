package solution

import "strconv"

func octet(p string) bool {
	v, _ := strconv.Atoi(p)
	return v <= 255 && strconv.Itoa(v) == p
}

func collect(rest, ip string, n int, acc []string) []string {
	if n == 4 {
		if rest == "" {
			acc = append(acc, ip[1:])
		}
		return acc
	}
	for l := 1; l <= min(3, len(rest)); l++ {
		if octet(rest[:l]) {
			collect(rest[l:], ip+"."+rest[:l], n+1, acc)
		}
	}
	return acc
}

func restoreIpAddresses(s string) []string {
	return collect(s, "", 0, nil)
}
