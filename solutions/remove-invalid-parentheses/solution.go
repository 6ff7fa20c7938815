package solution

import (
	"maps"
	"slices"
)

// removeInvalidParentheses works out how many brackets of each kind must go,
// then keeps or drops each bracket within that budget.
//
// Time O(n·2ᵖ) for p brackets; O(n) space besides the output.
func removeInvalidParentheses(s string) []string {
	found := map[string]bool{} // different removals can leave the same string

	// opens and closes are the removals still to make; depth counts the kept, unclosed "(".
	var decide func(i, depth, opens, closes int, kept []byte)
	decide = func(i, depth, opens, closes int, kept []byte) {
		if depth < 0 || opens < 0 || closes < 0 || opens+closes > len(s)-i {
			return
		}
		if i == len(s) {
			// The whole budget is spent, so the brackets balance. kept may be empty.
			found[string(kept)] = true
			return
		}
		switch s[i] {
		case '(':
			decide(i+1, depth, opens-1, closes, kept)
			depth++
		case ')':
			decide(i+1, depth, opens, closes-1, kept)
			depth--
		}
		decide(i+1, depth, opens, closes, append(kept, s[i]))
	}
	opens, closes := unmatched(s)
	decide(0, 0, opens, closes, make([]byte, 0, len(s)))
	return slices.Sorted(maps.Keys(found))
}

// unmatched counts the brackets of each kind that have no partner.
func unmatched(s string) (opens, closes int) {
	for _, c := range s {
		switch {
		case c == '(':
			opens++
		case c == ')' && opens > 0:
			opens--
		case c == ')':
			closes++
		}
	}
	return opens, closes
}
