// Package terminal turns results into text for a terminal. It decides nothing and
// prints nothing: its functions return strings.
package terminal

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/kata/kata/internal/judge/prose"
)

// A Style renders with or without colour. The zero Style is plain text.
// Colour never carries a meaning that the text lacks.
type Style struct {
	Colour bool
	window func() int // measures the terminal, which may be resized; nil if there is none
}

// StyleFor returns the Style that suits w: colour only on a terminal, and never with NO_COLOR.
func StyleFor(w io.Writer) Style {
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if !Is(w) {
		return Style{}
	}
	return Style{Colour: wanted, window: func() int { return WidthFor(w) }}
}

// room returns width, or what the window has inside the indent if that is less.
func (st Style) room(width int) int {
	if st.window == nil {
		return width
	}
	return min(width, st.window()-(reportWidth-textWidth))
}

// Is reports whether w is a terminal.
func Is(w io.Writer) bool {
	f, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(f.Fd()))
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

// Next returns the line that tells what to type next.
func (st Style) Next(purpose string, command ...string) string {
	return purpose + ": " + st.paint(cyan, prose.Command(command...)) + "\n"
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
