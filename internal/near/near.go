// Package near finds the word that a mistyped one was meant to be.
package near

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Word returns the candidate closest to typed, or "" if none is close.
func Word(typed string, candidates []string) string {
	typed = strings.ToLower(typed)
	best, least := "", min(3, 1+utf8.RuneCountInString(typed)/3)+1
	for _, c := range candidates {
		if d := levenshtein.ComputeDistance(typed, strings.ToLower(c)); d < least {
			best, least = c, d
		}
	}
	return best
}
