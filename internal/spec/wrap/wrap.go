// Package wrap breaks a spec's prose, and what is said about it, into lines for a comment or a terminal.
package wrap

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// hyphen stands in for "-", after which ansi.Wrap would break -1 or --seen. Unicode keeps it for such private use.
const hyphen = "\ufdd0"

// Lines breaks one line of text, which may be painted, into at least one line of at most width columns.
// It breaks at spaces, between the characters of Chinese and Japanese, and within a word that no line would hold.
func Lines(text string, width int) []string {
	var wrapped string
	if strings.ContainsFunc(text, unspaced) {
		wrapped = fillUnspaced(text, width)
	} else {
		wrapped = ansi.Wrap(strings.ReplaceAll(text, "-", hyphen), width, "")
	}
	wrapped = ansi.Hardwrap(wrapped, width, true) // Wrap lets a long word overrun after an indent of one
	return strings.Split(strings.ReplaceAll(strings.Trim(wrapped, "\n"), hyphen, "-"), "\n")
}
