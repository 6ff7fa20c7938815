package terminal

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/kata/kata/internal/spec/wrap"
)

// columns measures text that may be painted.
func columns(text string) int { return ansi.StringWidth(text) }

// shorten cuts text to width columns, and marks the cut.
func shorten(text string, width int) string { return ansi.Truncate(text, width, "…") }

func padRight(text string, width int) string { return text + padding(text, width) }
func padLeft(text string, width int) string  { return padding(text, width) + text }
func padding(text string, width int) string  { return strings.Repeat(" ", max(width-columns(text), 0)) }

// firstLine splits text where its first line of width columns ends.
func firstLine(text string, width int) (head, tail string) {
	width = max(width, 2) // the widest letter, so that every line takes some text
	head = wrap.Lines(text, width)[0]
	if head == "" {
		return text, ""
	}
	return head, strings.TrimLeft(text[len(head):], " ")
}

var inkCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// breakRows breaks painted text into rows of at most width columns.
// Each row opens and closes its own ink, since it may be shown alone.
func breakRows(text string, width int) (rows []string) {
	const noInk = "\x1b[0m"
	open := ""
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "    "), "\n") {
		for _, row := range wrap.Lines(line, width) {
			row, open = open+row, ""
			if codes := inkCode.FindAllString(row, -1); codes != nil && codes[len(codes)-1] != noInk {
				row, open = row+noInk, codes[len(codes)-1]
			}
			rows = append(rows, row)
		}
	}
	return rows
}
