package terminal

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/judge/prose"
)

// A Page is what kata watch has to show.
type Page struct {
	Title    string // what is watched
	Busy     string // the work under way, if any
	Checks   int    // finished so far
	Headline string // of the latest check
	Body     string // the rest of that check, or the answer to a key
	Top      int    // lines of Body that are scrolled past

	coach.Situation
}

// clock shows the time that an interview has left, or else nothing.
func (p Page) clock() string {
	switch seconds := int((p.Left + time.Second - 1) / time.Second); {
	case p.TimeUp:
		return "time is up"
	case seconds > 0:
		return fmt.Sprintf("%d:%02d left", seconds/60, seconds%60)
	}
	return ""
}

// Plain returns the page as one entry of a transcript.
func (p Page) Plain() string {
	title := fmt.Sprintf("%s, check %d", prose.OneLine(p.Title), p.Checks)
	if clock := p.clock(); clock != "" {
		title += ", " + clock
	}
	return fmt.Sprintf("── %s\n%s\n%s\n", title, p.Headline, p.Body)
}

// WatchedStep is Step without what to type, for which a watch has keys.
func (st Style) WatchedStep(step coach.Step) string {
	if step.Interview != nil {
		return "An interview is running: " + prose.OneLine(strings.Join(step.Interview.Katas, ", ")) + ".\n"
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
	foot := st.keys(p.Mode, size.Width)
	if len(head)+len(foot)+2 > size.Height { // the verdict matters more than the title
		head = head[1:]
	}
	body := breakRows(strings.TrimRight(p.Body, "\n"), size.Width)
	s := Screen{Room: max(size.Height-len(head)-len(foot), 0)}
	if len(body) > s.Room && s.Room > 0 {
		s.Room--
		s.Top = max(min(p.Top, len(body)-s.Room), 0)
		cut := fmt.Sprintf("… lines %d-%d of %d; scroll with ↑ ↓ or Space", s.Top+1, s.Top+s.Room, len(body))
		foot = append([]string{st.paint(yellow, shorten(cut, size.Width))}, foot...)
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
	if clock := p.clock(); clock != "" {
		status += "   " + st.paint(bold, clock)
	}
	room := min(width, reportWidth) - columns(status) - 2
	if room < 1 {
		return ""
	}
	return st.paint(faint, padRight(shorten(prose.OneLine(p.Title), room), room)) + "  " + status
}

// watchKeys has each key with the help that it gives, if any.
var watchKeys = []struct {
	label string
	gives help.Kind
}{
	{"h hint", help.Hint}, {"v reveal", help.Reveal}, {"t trace", help.Trace},
	{label: "n next"}, {label: "l list"}, {label: "r recheck"}, {label: "q quit"},
}

func (st Style) keys(mode help.Mode, width int) []string {
	var keys []string
	for _, key := range watchKeys {
		if key.gives == "" || mode.Allows(key.gives) {
			keys = append(keys, st.paint(cyan, key.label[:1])+key.label[1:])
		}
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
