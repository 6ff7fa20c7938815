package view

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
)

// A Page is what kata watch has to show.
type Page struct {
	Title    string // what is watched
	Busy     string // the work under way, if any
	Checks   int    // finished so far
	Headline string // of the latest check
	Body     string // the rest of that check, or the answer to a key
	Top      int    // lines of Body that are scrolled past
}

// Plain returns the page as one entry of a transcript.
func (p Page) Plain() string {
	return fmt.Sprintf("── %s, check %d\n%s\n%s\n", judge.OneLine(p.Title), p.Checks, p.Headline, p.Body)
}

// WatchedStep is Step without what to type, for which a watch has keys.
func (st Style) WatchedStep(step coach.Step) string {
	if step.Interview != nil {
		clock, _, _ := strings.Cut(st.Step(step), "\n")
		return clock + "\n"
	}
	if step.Started.Kept {
		return whyThisStep(step) + "\n"
	}
	return whyThisStep(step) + "\n" + st.Wrote(step.Kata.Spec.ID, step.Started)
}

// WatchedHints lists the hints given so far. The newest comes first, where it cannot be cut off.
func (st Style) WatchedHints(h coach.Hint) string {
	var blocks []string
	if !h.New && !h.Passed {
		blocks = append(blocks, "There are no more hints.\n")
	}
	for i, clue := range h.Given {
		blocks = append(blocks, st.paint(bold, fmt.Sprintf("Hint %d of %d", i+1, h.Total))+"\n"+indent(clueLines(clue)...))
	}
	if h.New {
		slices.Reverse(blocks)
	}
	return paragraphs(blocks)
}

// A Size is that of a window, in columns and rows.
type Size struct{ Width, Height int }

// A Screen is a Page fitted to a window.
type Screen struct {
	Lines []string // one for each row, and none too wide
	Top   int      // the Page's, kept within its Body
	Room  int      // rows that the Body has
}

// Screen pins the title and the headline to the top and the keys to the bottom. The body scrolls between them.
func (st Style) Screen(p Page, size Size) Screen {
	head := append([]string{st.title(p, size.Width)}, breakRows(tighten(p.Headline, size.Width), size.Width)...)
	foot := st.keys(size.Width)
	if len(head)+len(foot)+2 > size.Height { // the verdict matters more than the title
		head = head[1:]
	}
	body := breakRows(strings.TrimRight(p.Body, "\n"), size.Width)
	s := Screen{Room: max(size.Height-len(head)-len(foot), 0)}
	if len(body) > s.Room && s.Room > 0 {
		s.Room--
		s.Top = max(min(p.Top, len(body)-s.Room), 0)
		cut := fmt.Sprintf("… lines %d-%d of %d; scroll with ↑ ↓ or Space", s.Top+1, s.Top+s.Room, len(body))
		foot = append([]string{st.paint(yellow, cells.Truncate(cut, size.Width, ""))}, foot...)
	}
	shown := make([]string, s.Room)
	copy(shown, body[s.Top:])
	s.Lines = slices.Concat(head, shown, foot)[:size.Height]
	return s
}

// title keeps the status whole, at the right margin.
func (st Style) title(p Page, width int) string {
	status := st.paint(yellow, p.Busy)
	if p.Busy == "" {
		status = st.paint(faint, fmt.Sprintf("check %d", p.Checks))
	}
	room := min(width, reportWidth) - columns(status) - 2
	if room < 1 {
		return ""
	}
	return st.paint(faint, cells.FillRight(cells.Truncate(judge.OneLine(p.Title), room, "…"), room)) + "  " + status
}

func (st Style) keys(width int) []string {
	var keys []string
	for _, key := range []string{"h hint", "t trace", "n next", "l list", "r recheck", "q quit"} {
		keys = append(keys, st.paint(cyan, key[:1])+key[1:])
	}
	rows := keys[:1:1]
	for _, key := range keys[1:] {
		if longer := rows[len(rows)-1] + "   " + key; columns(longer) <= width {
			rows[len(rows)-1] = longer
		} else {
			rows = append(rows, key)
		}
	}
	return breakRows(strings.Join(rows, "\n"), width)
}

// tighten takes from the gap before a headline's code what the line has too much.
func tighten(headline string, width int) string {
	for columns(headline) > width && strings.Contains(headline, "   ") {
		headline = strings.Replace(headline, "   ", "  ", 1)
	}
	return headline
}

// glyph matches a code for ink or one character.
var glyph = regexp.MustCompile(inkCode.String() + "|.")

// breakRows breaks painted text into rows of at most width columns.
// Each row opens and closes its own ink, since it may be shown alone.
func breakRows(text string, width int) (rows []string) {
	const noInk = "\x1b[0m"
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "    "), "\n") {
		for columns(line) > width {
			at := breakAt(line, width)
			if at == len(line) {
				break
			}
			row := strings.TrimRight(line[:at], " ")
			line = strings.TrimLeft(line[at:], " ")
			if codes := inkCode.FindAllString(row, -1); codes != nil && codes[len(codes)-1] != noInk {
				row, line = row+noInk, codes[len(codes)-1]+line
			}
			rows = append(rows, row)
		}
		rows = append(rows, line)
	}
	return rows
}

// breakAt returns where a row ends: at a space in its second half, or else at the margin, and never before its first character.
func breakAt(line string, width int) int {
	used, space := 0, 0
	for _, at := range glyph.FindAllStringIndex(line, -1) {
		g := line[at[0]:at[1]]
		if g == " " && used > width/2 {
			space = at[0]
		}
		w := columns(g)
		if used > 0 && w > 0 && used+w > width {
			return cmp.Or(space, at[0])
		}
		used += w
	}
	return len(line)
}
