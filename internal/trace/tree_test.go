package trace_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

// outline writes the calls below s in brackets, with each mark and what was not restored.
func outline(s *trace.Step) string {
	words := append([]string{string(s.Mark)}, s.Left...)
	for _, child := range s.Children {
		if child.Kind == trace.Call {
			words = append(words, "("+outline(child)+")")
		} else if child.Mark != trace.Plain {
			words = append(words, outline(child))
		}
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

func TestTreeMarks(t *testing.T) {
	type events = []trace.Event
	call, answer := trace.Event{Kind: trace.Call}, trace.Event{Kind: trace.Answer}
	skip, cut := trace.Event{Kind: trace.Skip}, trace.Event{Kind: trace.Cut}
	enter := func(state value.Value) trace.Event {
		return trace.Event{Kind: trace.Call, Args: `{"k":0}`, Changed: state}
	}
	leave := func(v, state value.Value) trace.Event {
		return trace.Event{Kind: trace.Return, Value: v, Changed: state}
	}
	back, crash := leave("", ""), new(judge.Failure)

	for _, test := range []struct {
		name  string
		trace trace.Trace
		want  string
	}{
		{"a leaf with only skips is dead", trace.Trace{Events: events{call, call, answer, back, call, skip, back, back}}, "((answer) (dead skip))"},
		{"a leaf that gives something is not", trace.Trace{Model: true, Events: events{call, leave("2", ""), call, leave("0", "")}}, "() (dead)"},
		{"with answers unseen only false is dead", trace.Trace{Events: events{call, back, call, leave("false", "")}}, "() (dead)"},
		{"a cut may hide an answer", trace.Trace{Model: true, Events: events{call, cut, back}}, "(cut)"},
		{"a crash outranks an answer", trace.Trace{Crash: crash, Events: events{call, call, answer}}, "((crash))"},
		{"a crash outside every call", trace.Trace{Crash: crash, Events: events{call, back}}, "crash ()"},
		{"a crash beyond a cut", trace.Trace{Crash: crash, Truncated: true, Events: events{call, cut}}, "(cut)"},
		{"state left changed", trace.Trace{Events: events{enter(`{"a":1,"b":1}`), leave("", `{"b":2}`)}}, "(unrestored b)"},
		{"success keeps its state", trace.Trace{Events: events{enter(`{"a":1}`), leave("true", `{"a":2}`)}}, "()"},
		{"a key set back to zero is restored", trace.Trace{Events: events{
			enter(`{"seen":{},"rows":[{"1":2}],"kept":{},"n":1}`),
			leave("", `{"seen":{"4":false},"rows":[{"1":2,"3":0}],"kept":{"4":true},"n":0}`),
		}}, "(unrestored kept n)"},
		{"an argument is the call's own", trace.Trace{Events: events{enter(`{"k":0}`), leave("", `{"k":1}`)}}, "()"},
		{"answers pile up", trace.Trace{Events: events{enter(`{"all":[]}`), {Kind: trace.Answer, Changed: `{"all":[1]}`}, back}}, "(answer)"},
		{"a stray return", trace.Trace{Events: events{back, call}}, "()"},
	} {
		if got := outline(test.trace.Tree().Root); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestTreeKnowsTheOpenCalls(t *testing.T) {
	tr := trace.Trace{Events: []trace.Event{{Kind: trace.Call}, {Kind: trace.Call}, {Kind: trace.Return}, {Kind: trace.Call}, {Kind: trace.Skip}}}
	tree := tr.Tree()
	want := []*trace.Step{tree.Steps[0], tree.Steps[3]}
	if !slices.Equal(tree.Open, want) || tree.Steps[4].Parent != want[1] {
		t.Errorf("open calls %v, with the skip in %v; want %v, with it in the last", tree.Open, tree.Steps[4].Parent, want)
	}
}

func TestACutAtTheLargestLimitAsksForNoMore(t *testing.T) {
	cut := trace.Trace{Limits: trace.MostLimits, Events: []trace.Event{{Kind: trace.Cut, Limit: "nodes"}}}
	if got, want := cut.WhyCut()[0], "The trace is cut at 100000 nodes. That is the most that --max-nodes allows."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
