package view

import (
	"fmt"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// Log tells a trace one step a line. No line is wrapped or coloured, so that grep and diff can read it.
func Log(t *trace.Trace) string {
	l := logger{Trace: t, collectors: collectors(t), args: []value.Value{""}}
	l.line(0, t.Rules.ShowCall(t.Input))
	for e, state := range t.States() {
		if t.Model {
			l.modelStep(e, state)
		} else {
			l.learnerStep(e, state)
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
	args       []value.Value // of the open calls, after an empty entry for the kata's function
	state      value.Value   // as last told
}

// modelStep has no need to indent, as the path shows the depth.
func (l *logger) modelStep(e *trace.Event, state value.Value) {
	switch e.Kind {
	case trace.Call:
		l.args = append(l.args, e.Args)
		if e.Depth == 0 {
			l.line(0, "start", l.position(state))
		} else {
			l.line(0, "choose", l.position(state))
		}
	case trace.Undo:
		l.line(0, "undo to", l.position(state))
	case trace.Return:
		l.pop()
	default:
		l.remark(0, e)
	}
}

// position tells where the model's search stands: its path or, with none, its arguments.
func (l *logger) position(state value.Value) string {
	before := l.state
	l.state = state
	if l.Path != "" {
		name := pathName(l.Trace, state)
		return pathText(name, before.Field(name), state.Field(name))
	}
	return join(assignments(l.args[len(l.args)-1], "")...)
}

func (l *logger) learnerStep(e *trace.Event, state value.Value) {
	open := len(l.args) - 1
	if changed := changes(l.state, state, l.collectors...); changed != nil {
		l.line(open, "state", join(changed...))
	}
	l.state = state
	switch e.Kind {
	case trace.Call:
		l.line(open, "call", callText(l.Trace, e, l.args[open]))
		l.args = append(l.args, e.Args)
	case trace.Return:
		l.line(open, "return", e.Value.Brief(largeValue))
		l.pop()
	default:
		l.remark(open, e)
	}
}

func (l *logger) pop() { l.args = l.args[:max(len(l.args)-1, 1)] }

func (l *logger) remark(depth int, e *trace.Event) {
	switch e.Kind {
	case trace.Skip:
		l.line(depth, skipText([]value.Value{e.Choice}), judge.OneLine(e.Why))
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
	l.text.WriteString(strings.ReplaceAll(judge.Printable(join(words...)), "\n", " ") + "\n")
}
