package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// A role is what a node of a drawn tree stands for.
type role int

const (
	plainCall role = iota
	answered
	deadEnd
	crashed // the last call traced before a crash
	skipped
	leftOver // state that a call did not put back
	cutOff
)

// A node is a call, or a remark among its choices. Its texts are not yet safe for a terminal.
type node struct {
	role     role
	label    string // the path or the arguments
	detail   string // the state that changed, or why a choice was skipped
	outcome  string // the answer, and what was returned
	children []*node
}

// A frame is a call that has not returned yet.
type frame struct {
	*node
	args, state value.Value // on entry
	branched    bool        // it made a call
	skips       []value.Value
}

// A grower turns events into nodes.
type grower struct {
	*trace.Trace
	stack       []*frame // the first is the kata's own function
	collectors  []string
	answersShow bool // or else no call can be named a dead end
}

// answersShow is false where answers may have come by a route that the probes did not see.
func answersShow(t *trace.Trace) bool {
	return t.Model || countOf(t, trace.Answer) > 0 || t.Result != "" && t.Rules.Nothing(t.Input, t.Result)
}

// grow returns the tree of t, under a node for the kata's own function.
func grow(t *trace.Trace) *node {
	root := &node{label: t.Rules.ShowCall(t.Input)}
	g := grower{Trace: t, stack: []*frame{{node: root}}, collectors: collectors(t), answersShow: answersShow(t)}
	for e, state := range t.States() {
		switch top := g.top(); e.Kind {
		case trace.Call:
			g.call(e, state)
		case trace.Return:
			g.leave(e, state)
		case trace.Skip:
			top.skip(e)
		case trace.Answer:
			top.role, top.outcome = answered, join(top.outcome, "answer", e.Value.Brief(largeValue))
		case trace.Cut:
			top.branched = true
			if !top.endsWith(cutOff) {
				top.add(&node{role: cutOff, label: "cut here"})
			}
		}
	}
	if top := g.top(); t.Crash != nil && !t.Truncated {
		top.role, top.outcome = crashed, join(top.outcome, "never returned")
	}
	return root
}

func (g *grower) top() *frame { return g.stack[len(g.stack)-1] }

// call compares the state with the caller's on entry, not with the event before:
// what an earlier sibling failed to undo then shows beside this call's own choice.
func (g *grower) call(e *trace.Event, state value.Value) {
	parent := g.top()
	args, _ := e.Args.Fields()
	n := &node{label: callText(g.Trace, e, parent.args), detail: join(changes(parent.state, state, append(args, g.collectors...)...)...)}
	if g.Model && g.Path != "" {
		n = g.pathNode(e, state)
	}
	parent.add(n)
	if parent.branched = true; parent.state == "" && len(g.stack) == 1 {
		parent.args, parent.state = e.Args, state // later first calls are told against this one
	}
	g.stack = append(g.stack, &frame{node: n, args: e.Args, state: state})
}

// pathNode leads with the model's path, and leaves out what only repeats it. The blank state at the start teaches nothing.
func (g *grower) pathNode(e *trace.Event, state value.Value) *node {
	parent, name := g.top(), pathName(g.Trace, state)
	path := state.Field(name)
	args, _ := e.Args.Fields()
	detail := arguments(parent.args, e.Args)
	if e.Depth > 0 {
		detail = append(detail, changes(parent.state, state, slices.Concat(args, g.collectors, []string{g.Path, name})...)...)
	}
	detail = slices.DeleteFunc(detail, func(word string) bool {
		return strings.HasPrefix(word, name+"=") || (path.IsList() || path.IsString()) && strings.HasSuffix(word, "="+path.Show())
	})
	return &node{label: pathText(name, parent.state.Field(name), path), detail: join(detail...)}
}

// pathName prefers a variable named path to a picture of it, such as a board, that is too large for a line.
func pathName(t *trace.Trace, state value.Value) string {
	if cells.StringWidth(state.Field(t.Path).Show()) > smallValue && state.Field("path") != "" {
		return "path"
	}
	return t.Path
}

func (g *grower) leave(e *trace.Event, state value.Value) {
	if len(g.stack) == 1 {
		return
	}
	f := g.top()
	g.stack = g.stack[:len(g.stack)-1]
	fruitless := e.Value == "false" || g.answersShow && (e.Value == "" || e.Value.IsZero())
	if f.role == plainCall && !f.branched && fruitless {
		f.role, f.outcome = deadEnd, "dead end"
	}
	if e.Value != "" {
		f.outcome = join(f.outcome, "→", e.Value.Brief(smallValue))
	}
	// A search that has succeeded keeps its state on purpose.
	if !g.Model && e.Value != "true" {
		args, _ := f.args.Fields()
		if left := changes(f.state, state, slices.Concat(args, g.collectors, restored(f.state, state))...); left != nil {
			f.add(&node{role: leftOver, label: "returns with " + join(left...)})
		}
	}
}

func (f *frame) add(n *node) { f.children = append(f.children, n) }

func (f *frame) endsWith(r role) bool {
	return len(f.children) > 0 && f.children[len(f.children)-1].role == r
}

// skip merges a run of skips that have one reason.
func (f *frame) skip(e *trace.Event) {
	if !f.endsWith(skipped) || f.children[len(f.children)-1].detail != e.Why {
		f.add(&node{role: skipped, detail: e.Why})
		f.skips = nil
	}
	f.skips = append(f.skips, e.Choice)
	f.children[len(f.children)-1].label = skipText(f.skips)
}

// skipText reads "skip r=4 d=1, 2, 3:". Each choice is told by how it differs from the one before.
func skipText(choices []value.Value) string {
	const most = 9
	var texts []string
	var before value.Value
	var named string // the variable that the text ends with, as "d="
	for _, choice := range choices[:min(len(choices), most)] {
		words := assignments(choice, before)
		if before = choice; words == nil {
			continue
		}
		text := join(words...)
		if len(words) == 1 {
			text = strings.TrimPrefix(text, named)
		}
		name, _, _ := strings.Cut(words[len(words)-1], "=")
		texts, named = append(texts, text), name+"="
	}
	text := join("skip", strings.Join(texts, ", "))
	if len(choices) > max(len(texts), 1) {
		text += fmt.Sprintf(" (%d in all)", len(choices))
	}
	return text + ":"
}

// callText names a learner's function. The model has only one, so its arguments will do.
func callText(t *trace.Trace, e *trace.Event, callers value.Value) string {
	args := arguments(callers, e.Args)
	if t.Model && args != nil {
		return join(args...)
	}
	return e.Func + "(" + strings.Join(args, ", ") + ")"
}

// collectors returns the variables that change only as an answer is recorded. They would repeat the answers at every node.
func collectors(t *trace.Trace) (names []string) {
	known, searching := map[string]bool{}, map[string]bool{}
	for _, e := range t.Events {
		changed, _ := e.Changed.Fields()
		for _, name := range changed {
			switch {
			case e.Kind == trace.Answer && !slices.Contains(names, name):
				names = append(names, name)
			case e.Kind != trace.Answer && known[name]:
				searching[name] = true
			}
			known[name] = true
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return searching[name] })
}

func countOf(t *trace.Trace, kind trace.Kind) (n int) {
	for _, e := range t.Events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// walk visits n and all below it, parents first.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, child := range n.children {
		child.walk(visit)
	}
}

// join puts a space between the words that are not empty.
func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "" }), " ")
}
