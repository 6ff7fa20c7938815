package terminal

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/spec/wrap"
	"github.com/kata/kata/internal/trace"
)

// WidthFor returns how many columns a tree may take on w: COLUMNS, or else the terminal's, or else 100.
func WidthFor(w io.Writer) int {
	if n, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && n > 0 {
		return n
	}
	if f, ok := w.(*os.File); ok {
		if n, _, err := term.GetSize(int(f.Fd())); err == nil && n > 0 {
			return n
		}
	}
	return 100
}

// A look sets a mark apart, in the tree and in DOT, with colour and without.
type look struct {
	mark         trace.Mark
	sign, legend string
	ink          ink
	dot          string
}

// looks are in the legend's order.
var looks = []look{
	{trace.Answered, "✓", "answer", green, `peripheries=2 style="rounded,filled" fillcolor="#d7f5dd"`},
	{trace.Wrong, "×", "wrong answer", red, `peripheries=2 style="rounded,filled" fillcolor="#ffb3ad"`},
	{trace.Repeated, "=", "repeated answer", red, `peripheries=2 style="rounded,filled" fillcolor="#ffd9a8"`},
	{trace.Lost, "-", "answer that the result lacks", red, `peripheries=2 style="rounded,filled,dashed" fillcolor="#ffd9a8"`},
	{trace.Missing, "?", "answer never recorded", red, `style="rounded,dashed" color="#bf3030" fontcolor="#bf3030"`},
	{trace.DeadEnd, "✗", "dead end", red, `style=filled fillcolor="#fde2e0"`},
	{trace.Crashed, "!", "the run ended here", red, `shape=octagon style=filled fillcolor="#ffb3ad"`},
	{trace.Skipped, "·", "skipped choice", faint, `style="rounded,dashed" color=gray50 fontcolor=gray35`},
	{trace.NotRestored, "≠", "state differs from the call's start", yellow, `shape=note style=filled fillcolor="#fff3c4"`},
	{trace.CutOff, "…", "steps not shown", yellow, `shape=plaintext`},
}

func lookOf(mark trace.Mark) look {
	for _, l := range looks {
		if l.mark == mark {
			return l
		}
	}
	return look{ink: bold}
}

const (
	narrowest  = 20 // columns; a narrower tree would hold no text
	levelWidth = 3
)

// A canvas is text that is kept within a width.
type canvas struct {
	Style
	strings.Builder
	width   int
	shifted bool // some level was too deep to indent
}

// A span is text in one ink, or in none.
type span struct {
	gap  string // between it and the text before it on its line
	ink  ink
	text string
}

// Tree draws a trace in width columns. failed, if not nil, is the failure that its input was taken from.
func (st Style) Tree(t *trace.Trace, width int, failed *judge.Failure) string {
	c := &canvas{Style: st, width: max(width, narrowest)}
	root := narrate(t)
	c.draw(root, nil)
	c.WriteByte('\n')
	if key := legend(root, c.shifted); key != "" {
		c.paragraphs(faint, key)
	}
	c.paragraphs("", ending(t)...)
	if shown := cmp.Or(failed, t.Failure()); shown != nil && t.Crash == nil {
		c.WriteByte('\n')
		switch {
		case failed == nil:
			c.paragraphs(yellow, "This result is wrong.")
		case t.Failure() != nil:
			c.paragraphs(yellow, "This is the smallest case that fails.")
		default:
			c.paragraphs(yellow, "A trace is one call in a fresh process. In the check, this case got another result, and failed.")
		}
		for _, line := range t.Rules.Evidence(shown) {
			c.wrap("", "  ", span{text: line})
		}
	}
	return c.String()
}

// draw takes, for each level down to n, whether more siblings follow there.
func (c *canvas) draw(n *node, more []bool) {
	look := lookOf(n.mark)
	spans := []span{
		{"", look.ink, prose.OneLine(join(look.sign, n.label))},
		{"  ", faint, prose.OneLine(n.detail)},
		{"  ", look.ink, prose.OneLine(n.outcome)},
	}
	if n.mark == trace.Skipped {
		spans[1].gap = " " // the reason goes on from the label
	}
	first, rest := c.margins(more)
	if len(n.children) > 0 {
		rest += "│ "
	} else {
		rest += "  "
	}
	c.wrap(first, rest, spans...)
	for i, child := range n.children {
		c.draw(child, append(more, i < len(n.children)-1))
	}
}

// margins returns the branches to the left of a node's first line and of its others.
// Past half of the width they start again from the left, after the number of levels left out.
func (c *canvas) margins(more []bool) (first, rest string) {
	if len(more) == 0 {
		return "", ""
	}
	room := max(c.width/2/levelWidth-1, 1)
	if dropped := (len(more) - 1) / room * room; dropped > 0 {
		rest, more, c.shifted = fmt.Sprintf("+%d ", dropped), more[dropped:], true
	}
	for _, follows := range more {
		if follows {
			first, rest = rest+"├─ ", rest+"│  "
		} else {
			first, rest = rest+"└─ ", rest+"   "
		}
	}
	return first, rest
}

func (c *canvas) paragraphs(i ink, texts ...string) {
	for _, text := range texts {
		margin := strings.Repeat(" ", min(len(text)-len(strings.TrimLeft(text, " ")), 2))
		c.wrap(margin, "  ", span{ink: i, text: prose.OneLine(text)})
	}
}

// wrap writes spans after the margin first. One that does not fit starts a line of its own, after rest.
func (c *canvas) wrap(first, rest string, spans ...span) {
	c.WriteString(c.paint(faint, first))
	room, full := c.width-ansi.StringWidth(first), c.width-ansi.StringWidth(rest)
	for i, s := range spans {
		if s.text == "" {
			continue
		}
		lines := []string{s.text}
		if ansi.StringWidth(s.gap+s.text) > room {
			lines = wrap.Lines(s.text, full)
		}
		for j, line := range lines {
			if j > 0 || i > 0 && ansi.StringWidth(s.gap+line) > room {
				c.WriteString("\n" + c.paint(faint, rest))
				s.gap, room = "", full
			}
			room -= ansi.StringWidth(s.gap + line)
			if s.ink != "" {
				line = c.paint(s.ink, line)
			}
			c.WriteString(s.gap + line)
		}
	}
	c.WriteByte('\n')
}

// legend explains the marks that the tree uses.
func legend(root *node, shifted bool) string {
	used := map[trace.Mark]bool{}
	root.walk(func(n *node) { used[n.mark] = true })
	var entries []string
	for _, look := range looks {
		if used[look.mark] {
			entries = append(entries, look.sign+" "+look.legend)
		}
	}
	if shifted {
		entries = append(entries, "+N drawn N levels to the left")
	}
	return strings.Join(entries, ", ")
}

// ending sums a trace up, and says how the call ended and whether the trace was cut.
func ending(t *trace.Trace) []string {
	lines := append([]string{totals(t)}, t.WhyCut()...)
	if kept, fewer := t.Kept(); fewer {
		lines = append(lines, fmt.Sprintf("Each recording counts as an answer here; the result has %d.", kept))
	}
	f := t.Crash
	if f == nil {
		return append(lines, "Result: "+t.Result.Brief(largeValue))
	}
	headline := f.Cause.Headline()
	if f.At.Line > 0 {
		headline += fmt.Sprintf(" (%s:%d)", f.At.File, f.At.Line)
	}
	return append(lines, "No result: "+headline, "  "+f.Summary)
}

// IsTreeOrLog reports whether text starts with a call and has an ending, as Tree and Log write them.
func IsTreeOrLog(text []byte) bool {
	return regexp.MustCompile(`\A[\pL_][\pL\d_]*\((?s:.*)\n(At least )?[\d,]+ calls?[.,]\s(?s:.{0,100})skips?\.\r?\n(?s:.{0,300})(Result|No\sresult):`).Match(text)
}

// totals counts what the search did and, if the trace was cut, how much of that is shown.
func totals(t *trace.Trace) string {
	count := func(calls, answers int) string {
		if t.AnswersShow() || t.Crash != nil {
			return prose.Plural(calls, "call") + ", " + prose.Plural(answers, "answer")
		}
		return prose.Plural(calls, "call")
	}
	shown := count(t.Shown(trace.Call), t.Shown(trace.Answer)) + ", " + prose.Plural(t.Shown(trace.Skip), "skip") + "."
	if !t.Truncated {
		return shown
	}
	all := count(t.Calls, t.Answers)
	if t.Crash != nil {
		all = "At least " + all
	}
	return all + ". Shown: " + shown
}
