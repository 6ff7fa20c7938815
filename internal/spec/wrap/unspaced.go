package wrap

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// No line starts with a closing mark or ends with an opening one.
const (
	closing = "，。、；：？！…）》」』】”’,.;:?!)"
	opening = "（《「『【“‘("
)

// unspaced reports whether r belongs to a script that has no spaces between words.
func unspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("，。、；：？！", r)
}

// fillUnspaced breaks text that has such a script, which ansi.Wrap would take for very long words.
func fillUnspaced(text string, width int) string {
	var lines []string
	var line string
	for _, piece := range pieces(text) {
		if full := strings.TrimRight(line, " "); full != "" && ansi.StringWidth(line+strings.TrimRight(piece, " ")) > width {
			lines, line = append(lines, full), ""
		}
		line += piece
	}
	return strings.Join(append(lines, strings.TrimRight(line, " ")), "\n")
}

// pieces cuts text wherever a line may end.
func pieces(text string) (all []string) {
	var start int
	var last rune
	for i, r := range text {
		gap := last == ' ' || unspaced(last) || unspaced(r)
		if gap && r != ' ' && !strings.ContainsRune(closing, r) && !strings.ContainsRune(opening, last) {
			all, start = append(all, text[start:i]), i
		}
		last = r
	}
	return append(all, text[start:])
}
