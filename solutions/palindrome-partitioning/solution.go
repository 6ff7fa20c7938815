package solution

import "slices"

// partition cuts a palindrome off the front, then partitions the rest.
//
// Time O(n·2ⁿ), the size of the output for n equal letters; O(n) space besides.
func partition(s string) [][]string {
	var all [][]string
	var pieces []string

	var cut func(rest string)
	cut = func(rest string) {
		if rest == "" {
			all = append(all, slices.Clone(pieces))
			return
		}
		// A choice is where the piece ends. Slices are half-open, so end reaches len(rest).
		for end := 1; end <= len(rest); end++ {
			if !isPalindrome(rest[:end]) {
				continue // not break: a longer piece may be one
			}
			pieces = append(pieces, rest[:end])
			cut(rest[end:])
			pieces = pieces[:len(pieces)-1]
		}
	}
	cut(s)
	return all
}

func isPalindrome(s string) bool {
	for i := range len(s) / 2 {
		if s[i] != s[len(s)-1-i] {
			return false
		}
	}
	return true
}
