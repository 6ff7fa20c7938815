// Package near finds the word that a mistyped one was meant to be.
package near

import (
	"slices"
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

// Names returns the few hyphenated names that typed may stand for: the one that
// it is a slip for, or else those with a word that begins with it.
func Names(typed string, names []string) (meant []string) {
	const most = 4
	if closest := Word(typed, names); closest != "" {
		return []string{closest}
	}
	part := strings.Join(strings.Fields(strings.ToLower(typed)), "-")
	for _, name := range names {
		if part != "" && strings.Contains("-"+name, "-"+part) {
			meant = append(meant, name)
		}
	}
	if len(meant) > most { // the shortest add least to what was typed
		slices.SortStableFunc(meant, func(a, b string) int { return len(a) - len(b) })
		return meant[:most]
	}
	return meant
}
