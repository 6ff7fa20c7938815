// Package view turns results into text for a terminal. It decides nothing and
// prints nothing: its functions return strings.
package view

import (
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/kata/kata/internal/judge"
)

// A Style renders with or without colour. The zero Style is plain text.
// Colour never carries a meaning that the text lacks.
type Style struct{ Colour bool }

// StyleFor returns the Style that suits w: colour only on a terminal, and never with NO_COLOR.
func StyleFor(w io.Writer) Style {
	f, isFile := w.(*os.File)
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return Style{Colour: wanted && isFile && term.IsTerminal(int(f.Fd()))}
}

// An ink is the parameter of an ANSI graphics sequence.
type ink string

const (
	bold   ink = "1"
	faint  ink = "2"
	red    ink = "1;31"
	green  ink = "1;32"
	yellow ink = "1;33"
	cyan   ink = "36"
)

func (st Style) paint(i ink, text string) string {
	if !st.Colour || text == "" {
		return text
	}
	return "\x1b[" + string(i) + "m" + text + "\x1b[0m"
}

// Next returns the line that tells what to type next, with the command's words quoted for a shell.
func (st Style) Next(purpose string, command ...string) string {
	words := make([]string, len(command))
	for i, word := range command {
		words[i] = shellWord(word)
	}
	return purpose + ": " + st.paint(cyan, strings.Join(words, " ")) + "\n"
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=+@,-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(judge.Printable(word), "'", `'\''`) + "'"
}

// cells measures text in terminal columns, the same way in every locale.
var cells = &runewidth.Condition{StrictEmojiNeutral: true}

var inkCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// columns measures text that may be painted.
func columns(text string) int {
	return cells.StringWidth(inkCode.ReplaceAllString(text, ""))
}

// indent sets a block of lines in from the margin.
func indent(lines ...string) string {
	var b strings.Builder
	for _, line := range lines {
		if line = strings.TrimRight(line, " \n"); line != "" {
			b.WriteString("  " + line)
		}
		b.WriteByte('\n')
	}
	return b.String()
}
