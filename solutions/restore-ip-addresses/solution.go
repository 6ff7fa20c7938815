package solution

import "strings"

// restoreIpAddresses cuts four parts of one to three digits off the front.
//
// Time and space O(1): there are at most 3⁴ ways to cut.
func restoreIpAddresses(s string) []string {
	var addresses []string
	var parts [4]string

	var cut func(part int, rest string)
	cut = func(part int, rest string) {
		if part == len(parts) {
			if rest == "" { // parts and text must run out together
				addresses = append(addresses, strings.Join(parts[:], "."))
			}
			return
		}
		number := 0
		for i, digit := range rest {
			number = number*10 + int(digit-'0')
			if number > 255 || (i > 0 && rest[0] == '0') { // "0" is a part, "01" is not
				break
			}
			parts[part] = rest[:i+1]
			cut(part+1, rest[i+1:])
		}
	}
	cut(0, s)
	return addresses
}
