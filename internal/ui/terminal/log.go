package terminal

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

// Log tells a trace one step a line. No line is wrapped or coloured, so that grep and diff can read it.
func Log(t *trace.Trace) string {
	tree := t.Tree()
	l := logger{Trace: t, collectors: tree.Collectors}
	l.line(0, t.ShowCall())
	for _, s := range tree.Steps {
		if t.Model {
			l.modelStep(s)
		} else {
			l.learnerStep(s)
		}
	}
	l.text.WriteByte('\n')
	for _, line := range ending(t) {
		l.line(0, line)
	}
	return l.text.String()
}

type logger struct {
	*trace.Trace
	text       strings.Builder
	collectors []string
	state      value.Value // as last told
}

// modelStep has no need to indent, as the path shows the depth.
func (l *logger) modelStep(s *trace.Step) {
	switch {
	case s.Kind == trace.Call && s.Parent == nil:
		l.line(0, "start", l.position(s.State, s.Args))
	case s.Kind == trace.Call:
		l.line(0, "choose", l.position(s.State, s.Args))
	case s.Kind == trace.Undo:
		l.line(0, "undo to", l.position(s.State, s.Parent.Args))
	default:
		l.remark(0, s.Event)
	}
}

// position tells where the model's search stands: its path or, with none, its arguments.
func (l *logger) position(state, args value.Value) string {
	before := l.state
	l.state = state
	if l.Path != "" {
		name := pathName(l.Trace, state)
		return pathText(name, before.Field(name), state.Field(name))
	}
	return join(assignments(args, "")...)
}

func (l *logger) learnerStep(s *trace.Step) {
	depth, callers := 0, value.Value("")
	if s.Parent != nil {
		depth, callers = s.Parent.Depth+1, s.Parent.Args
	}
	if changed := changes(l.state, s.State, l.collectors...); changed != nil {
		l.line(depth, "state", join(changed...))
	}
	l.state = s.State
	switch s.Kind {
	case trace.Call:
		l.line(depth, "call", callText(l.Trace, s.Event, callers))
	case trace.Return:
		l.line(depth, "return", s.Value.Brief(largeValue))
	default:
		l.remark(depth, s.Event)
	}
}

func (l *logger) remark(depth int, e *trace.Event) {
	switch e.Kind {
	case trace.Skip:
		l.line(depth, skipText([]value.Value{e.Choice}), prose.OneLine(e.Why))
	case trace.Answer:
		l.line(depth, "answer", e.Value.Brief(largeValue))
	case trace.Cut:
		l.line(depth, "cut here")
	}
}

func (l *logger) line(depth int, words ...string) {
	const deepest = 40 // beyond it, a number stands for the indentation
	l.text.WriteString(strings.Repeat("  ", min(depth, deepest)))
	if depth > deepest {
		fmt.Fprintf(&l.text, "+%d ", depth-deepest)
	}
	l.text.WriteString(strings.ReplaceAll(prose.Printable(join(words...)), "\n", " ") + "\n")
}
