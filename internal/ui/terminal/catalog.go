package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/spec/wrap"
)

// The columns of the catalogue.
const (
	listWidth  = 80
	nameWidth  = listWidth - len(" medium #1234 started") // of id and title together
	idWidth    = 24
	titleWidth = nameWidth - idWidth - 2
)

var statusInks = map[coach.Status]ink{coach.StatusNew: faint, coach.StatusStarted: cyan, coach.StatusSolved: green, coach.StatusDue: yellow}

// List is the catalogue, and what to do with it.
func (st Style) List(entries []coach.Entry) string {
	if len(entries) == 0 {
		return "No kata matches.\n\n" + st.Next("See them all", "kata", "list")
	}
	next := st.Next("Do one again", "kata", "new", "KATA", "--again")
	if i := slices.IndexFunc(entries, func(e coach.Entry) bool { return e.Status == coach.StatusNew }); i >= 0 {
		next = st.Next("Read one", "kata", "show", entries[i].ID) + st.Next("Start it", "kata", "new", entries[i].ID)
	}
	return paragraphs([]string{st.Catalog(entries), next})
}

// Catalog lists the katas under their tracks.
func (st Style) Catalog(entries []coach.Entry) string {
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

// entry cuts nothing and moves no column: what does not fit goes on below.
// A window too narrow for the columns gets only the status and the id.
func (st Style) entry(e coach.Entry) string {
	status := st.paint(statusInks[e.Status], string(e.Status))
	if st.window != nil && st.window() < listWidth {
		return padRight(status, len(coach.StatusStarted)) + " " + e.ID + "\n"
	}
	names := wrap.Lines(prose.OneLine(e.Title), titleWidth)
	for i, line := range names {
		names[i] = padRight("", idWidth+2) + line
	}
	if len(e.ID) <= idWidth {
		names[0] = e.ID + names[0][len(e.ID):]
	} else {
		names = slices.Insert(names, 0, e.ID)
	}
	number := ""
	if e.LeetCode != nil {
		number = "#" + strconv.Itoa(*e.LeetCode)
	}
	row := slices.IndexFunc(names, func(name string) bool { return columns(name) <= nameWidth })
	names[row] = fmt.Sprintf("%s %-6s %5s %s", padRight(names[row], nameWidth), e.Difficulty, number, status)
	return strings.Join(names, "\n") + "\n"
}

func trackName(track string, width int) string {
	return shorten(cmp.Or(prose.OneLine(track), "no track"), width)
}

// Statement renders the Markdown of a kata's statement: headings lose their
// marks and fenced code is indented. The rest reads well as it is.
func (st Style) Statement(markdown string) string {
	var b strings.Builder
	fence := "" // of the open block of code
	for line := range strings.SplitSeq(prose.Printable(strings.TrimSpace(markdown)), "\n") {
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
