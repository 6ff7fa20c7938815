package solution

import "strconv"

var addresses []string

func restoreIpAddresses(s string) []string {
	addresses = []string{}
	build(s, 0, 0, "")
	return addresses
}

func build(s string, pos, segments int, prefix string) {
	if segments == 4 || pos == len(s) {
		if segments == 4 && pos == len(s) {
			addresses = append(addresses, prefix[1:])
		}
		return
	}
	for end := pos + 1; end <= len(s) && end <= pos+3; end++ {
		segment := s[pos:end]
		value, _ := strconv.Atoi(segment)
		if value > 255 || (segment[0] == '0' && value != 0) {
			break
		}
		build(s, end, segments+1, prefix+"."+segment)
	}
}
