package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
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

	Status coach.Status `json:"status"`
	Due    string       `json:"due,omitempty"` // the date of its review, once it is solved
}

// NewEntry returns the entry for a spec.
func NewEntry(s *spec.Spec, r *practice.Record, started bool, today practice.Day) Entry {
	e := Entry{ID: s.ID, Title: s.Title, Track: s.Track, Difficulty: s.Difficulty, Lists: s.Lists,
		Started: started, Status: coach.StatusOf(r, started, today)}
	if s.LeetCode != 0 {
		e.LeetCode = &s.LeetCode
	}
	if r.Solved != nil {
		e.Due = r.Due.String()
	}
	return e
}

// The columns of the catalogue. An id is there to be typed, so a long one takes its room from the title.
const (
	listWidth  = 80
	idWidth    = 24
	leastTitle = 8
	nameWidth  = listWidth - len(" medium #1234 started") // of id and title together
)

var statusInks = map[coach.Status]ink{coach.StatusNew: faint, coach.StatusStarted: cyan, coach.StatusSolved: green, coach.StatusDue: yellow}

// Catalog lists the katas under their tracks.
func (st Style) Catalog(entries []Entry) string {
	var tracks, blocks []string
	for _, e := range entries {
		i := slices.Index(tracks, e.Track)
		if i < 0 {
			i, tracks = len(tracks), append(tracks, e.Track)
			blocks = append(blocks, st.paint(bold, "["+trackName(e.Track, listWidth-2)+"]")+"\n")
		}
		blocks[i] += st.entry(e)
	}
	return paragraphs(blocks)
}

func (st Style) entry(e Entry) string {
	name, number := e.ID, ""
	if room := nameWidth - max(len(e.ID), idWidth) - 2; room >= leastTitle {
		name = cells.FillRight(e.ID, idWidth) + "  " + cells.Truncate(judge.OneLine(e.Title), room, "…")
	}
	if e.LeetCode != nil {
		number = "#" + strconv.Itoa(*e.LeetCode)
	}
	return fmt.Sprintf("%s %-6s %5s %s\n", cells.FillRight(name, nameWidth), e.Difficulty, number, st.paint(statusInks[e.Status], string(e.Status)))
}

func trackName(track string, width int) string {
	return cells.Truncate(cmp.Or(judge.OneLine(track), "no track"), width, "…")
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
