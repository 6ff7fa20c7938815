package view

import (
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// An Entry is one kata of the catalogue. Its JSON form is that of kata list --json.
type Entry struct {
	ID         string   `json:"id"`
	Title      string   `json:"title"`
	Track      string   `json:"track"`
	Difficulty string   `json:"difficulty"`
	LeetCode   *int     `json:"leetcode"` // null if it is not on LeetCode
	Lists      []string `json:"lists,omitempty"`
	Started    bool     `json:"started"` // the workspace has an exercise for it
}

// NewEntry returns the entry for a spec.
func NewEntry(s *spec.Spec, started bool) Entry {
	e := Entry{ID: s.ID, Title: s.Title, Track: s.Track, Difficulty: s.Difficulty, Lists: s.Lists, Started: started}
	if s.LeetCode != 0 {
		e.LeetCode = &s.LeetCode
	}
	return e
}

// Catalog lays the katas out as a table.
func (st Style) Catalog(entries []Entry) string {
	rows := [][]string{{"ID", "TITLE", "TRACK", "DIFFICULTY", "LEETCODE", ""}}
	for _, e := range entries {
		number, started := "", ""
		if e.LeetCode != nil {
			number = strconv.Itoa(*e.LeetCode)
		}
		if e.Started {
			started = "started"
		}
		rows = append(rows, []string{e.ID, oneLine(e.Title), oneLine(e.Track), e.Difficulty, number, started})
	}
	return st.table(rows)
}

// table aligns rows under their heading. Package tabwriter would count a wide character as one column.
func (st Style) table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], cells.StringWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		for i, cell := range row {
			lines[r] += cells.FillRight(cell, widths[i]+2)
		}
		lines[r] = strings.TrimRight(lines[r], " ")
	}
	lines[0] = st.paint(bold, lines[0])
	return strings.Join(lines, "\n") + "\n"
}

// Statement renders the Markdown of a kata's statement: headings lose their
// marks and fenced code is indented. The rest reads well as it is.
func (st Style) Statement(markdown string) string {
	var b strings.Builder
	fence := "" // of the open block of code
	for line := range strings.SplitSeq(judge.Printable(strings.TrimSpace(markdown)), "\n") {
		ticks := line[:len(line)-len(strings.TrimLeft(line, "`"))]
		heading, isHeading := strings.CutPrefix(strings.TrimLeft(line, "#"), " ")
		switch {
		case fence == "" && len(ticks) >= 3:
			fence = ticks
		case fence != "" && line == fence:
			fence = ""
		case fence != "":
			b.WriteString(indent(line))
		case isHeading && line[0] == '#':
			b.WriteString(st.paint(bold, heading) + "\n")
		default:
			b.WriteString(line + "\n")
		}
	}
	return b.String()
}
