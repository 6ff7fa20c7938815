// Package prose fits counts and a user's text into the sentences of a report.
package prose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// OneLine returns text as one printable line, with single spaces.
func OneLine(text string) string { return Printable(strings.Join(strings.Fields(text), " ")) }

// Printable replaces control characters, which could drive a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' || 0x7f <= r && r < 0xa0 {
			return '?'
		}
		return r
	}, s)
}

// List joins words as a sentence does: a, b and c.
func List(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// Plural counts a noun: "1 answer", "2 answers".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=+@,-]+$`)

// Command returns words as a line to type, each quoted for a shell if it needs to be.
func Command(words ...string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(Printable(word), "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
