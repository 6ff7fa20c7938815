package terminal

import (
	"fmt"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/toolchain/source"
)

const (
	leadIn      = 2   // lines shown before the one in question
	listedWidth = 100 // of a line of source
)

// sources are a solution's files, which go by their base names, and the folder that holds them.
type sources struct {
	dir   string
	files []source.File
}

// position writes a place so that it can be opened from the learner's own folder.
func (s sources) position(file string, line, col int) string {
	if s.index(file) >= 0 {
		file = filepath.Join(s.dir, file)
	}
	return prose.Printable(token.Position{Filename: file, Line: line, Column: col}.String())
}

// excerpt names a place, shows the source that leads up to it and hangs a note under it.
func (st Style) excerpt(code sources, at judge.Place, note string) (lines []string) {
	if at.Line > 0 {
		lines = append(lines, st.paint(bold, code.position(at.File, at.Line, 0)))
		lines = append(lines, st.listing(code, at, leadIn)...)
	}
	if note = prose.OneLine(note); note == "" {
		return lines
	}
	if len(lines) < 2 {
		return append(lines, fold(note, textWidth)...)
	}
	margin, hook := strings.Repeat(" ", gutter(at)+1), st.paint(faint, "╰ ")
	const equals, unbroken = " = ", "\u00a0=\u00a0" // a name stays with its value
	for _, line := range fold(strings.ReplaceAll(note, equals, unbroken), textWidth-len(margin)-2) {
		lines = append(lines, margin+hook+strings.ReplaceAll(strings.TrimLeft(line, " "), unbroken, equals))
		hook = "  "
	}
	return lines
}

// listing numbers the line at a place and up to so many lines before it that
// are not blank. It is empty if the place is not in the files.
func (st Style) listing(code sources, at judge.Place, before int) (lines []string) {
	text := code.lines(at.File)
	if at.Line < 1 || at.Line > len(text) {
		return nil
	}
	var shown []int
	margin := listedWidth
	for n := at.Line; n > 0 && len(shown) <= before; n-- {
		if bare := strings.TrimLeft(text[n-1], " "); bare != "" {
			shown = slices.Insert(shown, 0, n)
			margin = min(margin, len(text[n-1])-len(bare))
		} else if n == at.Line {
			return nil
		}
	}
	for _, n := range shown {
		line := text[n-1][margin:]
		if n == at.Line {
			line = around(line, code.column(at)-margin)
		} else {
			line = st.paint(faint, shorten(line, listedWidth))
		}
		lines = append(lines, st.paint(faint, fmt.Sprintf("%*d │ ", gutter(at), n))+line)
	}
	return lines
}

// around shortens a line so that what follows a column can still be read.
func around(line string, column int) string {
	const before, after = 30, 40
	if column > listedWidth-after && columns(line) > listedWidth {
		line = ansi.TruncateLeft(line, min(column-before, columns(line)-listedWidth+1), "…")
	}
	return shorten(line, listedWidth)
}

// column returns how far into its listed line a place is.
func (s sources) column(at judge.Place) int {
	line := s.written(at.File)[at.Line-1]
	return columns(listed(line[:min(len(line), max(at.Col-1, 0))]))
}

// gutter is the width of the column of line numbers.
func gutter(at judge.Place) int { return max(4, len(strconv.Itoa(at.Line))) }

func (s sources) lines(name string) (lines []string) {
	for _, line := range s.written(name) {
		lines = append(lines, listed(strings.TrimRight(line, " \t\r\n")))
	}
	return lines
}

func listed(text string) string { return prose.Printable(strings.ReplaceAll(text, "\t", "    ")) }

func (s sources) index(name string) int {
	return slices.IndexFunc(s.files, func(f source.File) bool { return f.Name == name })
}

func (s sources) written(name string) []string {
	i := s.index(name)
	if i < 0 {
		return nil
	}
	return slices.Collect(strings.Lines(string(s.files[i].Data)))
}
