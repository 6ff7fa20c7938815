package view

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/probe"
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

// looks sets the roles apart, in the tree and in DOT, with colour and without.
var looks = [...]struct {
	mark, legend string
	ink          ink
	dot          string
}{
	plainCall: {ink: bold},
	answered:  {"✓", "answer", green, `peripheries=2 style="rounded,filled" fillcolor="#d7f5dd"`},
	deadEnd:   {"✗", "dead end", red, `style=filled fillcolor="#fde2e0"`},
	crashed:   {"!", "the run ended here", red, `shape=octagon style=filled fillcolor="#ffb3ad"`},
	skipped:   {"·", "skipped choice", faint, `style="rounded,dashed" color=gray50 fontcolor=gray35`},
	leftOver:  {"≠", "state differs from the call's start", yellow, `shape=note style=filled fillcolor="#fff3c4"`},
	cutOff:    {"…", "calls not shown", yellow, `shape=plaintext`},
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
	ink  ink
	text string
}

// Tree draws a trace in width columns. failed, if not nil, is the failure that its input was taken from.
func (st Style) Tree(t *trace.Trace, width int, failed *judge.Failure) string {
	c := &canvas{Style: st, width: max(width, narrowest)}
	root := grow(t)
	c.draw(root, nil)
	c.WriteByte('\n')
	if key := legend(root, c.shifted); key != "" {
		c.paragraphs(faint, key)
	}
	c.paragraphs("", ending(t)...)
	if failed != nil && t.Crash == nil {
		c.WriteByte('\n')
		c.paragraphs(yellow, "This is the smallest case that fails.")
		evidence := t.Rules.Evidence(failed)
		evidence[0] = strings.Replace(evidence[0], ")   ", "): ", 1) // wrapping closes gaps
		c.paragraphs("", evidence...)
	}
	return c.String()
}

// draw takes, for each level down to n, whether more siblings follow there.
func (c *canvas) draw(n *node, more []bool) {
	look := looks[n.role]
	spans := []span{{look.ink, join(look.mark, n.label)}, {faint, n.detail}, {look.ink, n.outcome}}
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
		c.wrap(margin, "  ", span{i, text})
	}
}

// wrap writes spans after the margin first, and what does not fit on further lines after rest.
func (c *canvas) wrap(first, rest string, spans ...span) {
	c.WriteString(c.paint(faint, first))
	room, gap := c.width-cells.StringWidth(first), ""
	full := c.width - cells.StringWidth(rest)
	for _, s := range spans {
		text := judge.OneLine(s.text)
		if text == "" {
			continue
		}
		for {
			head, tail := fit(text, room-len(gap), full, gap == "")
			if head != "" {
				room -= len(gap) + cells.StringWidth(head)
				if s.ink != "" {
					head = c.paint(s.ink, head)
				}
				c.WriteString(gap + head)
			}
			if text = tail; text == "" {
				break
			}
			c.WriteString("\n" + c.paint(faint, rest))
			room, gap = full, ""
		}
		if gap = "  "; strings.HasSuffix(s.text, ":") {
			gap = " "
		}
	}
	c.WriteByte('\n')
}

// fit splits text after at most room columns, at a space if it can. What a full line would
// hold whole waits for the next. Longer words are broken: Chinese and Japanese have no spaces.
func fit(text string, room, full int, fresh bool) (head, tail string) {
	if cells.StringWidth(text) <= room {
		return text, ""
	}
	if !fresh && cells.StringWidth(text) <= full {
		return "", text
	}
	if fresh {
		room = max(room, 2) // the widest letter, so that every line takes some text
	}
	head = cells.Truncate(text, max(room, 0), "")
	word, _, _ := strings.Cut(text, " ")
	switch space := strings.LastIndexByte(text[:min(len(head)+1, len(text))], ' '); {
	case space > 0:
		return text[:space], text[space+1:]
	case !fresh && cells.StringWidth(word) <= full:
		return "", text
	case fresh && head == "":
		return text, ""
	}
	return head, text[len(head):]
}

// legend explains the marks that the tree uses.
func legend(root *node, shifted bool) string {
	var used [len(looks)]bool
	root.walk(func(n *node) { used[n.role] = true })
	var entries []string
	for r, look := range looks {
		if used[r] && look.mark != "" {
			entries = append(entries, look.mark+" "+look.legend)
		}
	}
	if shifted {
		entries = append(entries, "+N drawn N levels to the left")
	}
	return strings.Join(entries, ", ")
}

// ending sums a trace up, and says how the call ended and whether the trace was cut.
func ending(t *trace.Trace) []string {
	calls := judge.Plural(t.Calls, "call")
	if t.Crash != nil && t.Truncated {
		calls = "At least " + calls
	}
	if t.Truncated {
		calls += ". Shown: " + judge.Plural(countOf(t, trace.Call), "call")
	}
	if answersShow(t) || t.Crash != nil {
		calls += ", " + judge.Plural(countOf(t, trace.Answer), "answer")
	}
	lines := []string{fmt.Sprintf("%s, %s.", calls, judge.Plural(countOf(t, trace.Skip), "skip"))}
	switch {
	case t.Truncated && len(t.Events) >= probe.EventsPerNode*t.Limits.Nodes:
		lines = append(lines, fmt.Sprintf("The trace is cut after %d steps. To see more, raise --max-nodes.", probe.EventsPerNode*t.Limits.Nodes))
	case t.Truncated:
		lines = append(lines, fmt.Sprintf("The trace is cut at depth %d and %s. To see more, raise --max-depth or --max-nodes.",
			t.Limits.Depth, judge.Plural(t.Limits.Nodes, "node")))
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
