package solution

import "strconv"

// splitString tries each first piece, which fixes the value of all the others.
//
// Time O(n³) at most; O(n) space.
func splitString(s string) bool {
	// The first piece stops short of the end, as there must be a second. That
	// leaves it 19 digits, which fit a uint64 though not an int64.
	for end := 1; end < len(s); end++ {
		first, err := strconv.ParseUint(s[:end], 10, 64)
		if err == nil && descends(s[end:], first) {
			return true
		}
	}
	return false
}

// descends reports whether rest splits into last-1, last-2 and so on.
func descends(rest string, last uint64) bool {
	if rest == "" {
		return true
	}
	var piece uint64
	for i, digit := range rest {
		piece = piece*10 + uint64(digit-'0')
		if piece >= last {
			break // more digits never make it smaller
		}
		// Go on after a failure: "0" and "00" are the same value but different cuts.
		if piece == last-1 && descends(rest[i+1:], piece) {
			return true
		}
	}
	return false
}
