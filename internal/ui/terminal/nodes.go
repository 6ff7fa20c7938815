package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

// A node is a step of the tree in words. Its texts are not yet safe for a terminal.
type node struct {
	mark     trace.Mark
	label    string // the path or the arguments
	detail   string // the state that changed, or why a choice was skipped
	outcome  string // the answer, and what was returned
	children []*node
}

// A narrator puts a trace's tree into words.
type narrator struct {
	*trace.Trace
	tree *trace.Tree
}

// narrate returns the tree of t, under a node for the kata's own function.
func narrate(t *trace.Trace) *node {
	r := narrator{t, t.Tree()}
	return r.fill(&node{label: t.ShowCall()}, r.tree.Root)
}

// fill gives n the outcome of call, and what happened in it. A run of cuts, or of skips with one reason, is one node.
func (r narrator) fill(n *node, call *trace.Step) *node {
	n.mark = call.Mark
	if call.Mark == trace.DeadEnd {
		n.outcome = "dead end"
	}
	against, last, counted := call, new(node), 0
	var skips []value.Value
	add := func(child *node) { n.children, last, skips = append(n.children, child), child, nil }
	for _, s := range call.Children {
		switch s.Kind {
		case trace.Call:
			add(r.fill(r.heading(s, against), s))
			if against == r.tree.Root {
				against = s // later first calls are told against this one
			}
		case trace.Skip:
			if last.mark != s.Mark || last.detail != s.Why {
				add(&node{mark: s.Mark, detail: s.Why})
			}
			skips = append(skips, s.Choice)
			last.label = skipText(skips)
		case trace.Cut:
			if last.mark != s.Mark {
				add(&node{mark: s.Mark, label: "cut here"})
			}
		case trace.Answer:
			if s.Value != "" {
				n.outcome = join(n.outcome, string(s.Mark), "answer", s.Value.Brief(largeValue))
			} else if counted++; counted == 1 {
				n.outcome = join(n.outcome, string(s.Mark), countedText(call))
			}
		case trace.Return:
			if s.Value != "" {
				n.outcome = join(n.outcome, "→", s.Value.Brief(smallValue))
			}
			if s.Mark == trace.NotRestored {
				add(&node{mark: s.Mark, label: leftText(s)})
			}
		}
	}
	for _, answer := range call.Missing {
		add(&node{mark: trace.Missing, label: "missing answer " + answer.Brief(largeValue)})
	}
	if call.Mark == trace.Crashed {
		n.outcome = join(n.outcome, "never returned")
	}
	return n
}

// countedText tells of the answers that a call only counts, which have no value to tell them apart.
func countedText(call *trace.Step) string {
	counted := slices.DeleteFunc(slices.Clone(call.Children), func(s *trace.Step) bool { return s.Kind != trace.Answer || s.Value != "" })
	if len(counted) == 1 {
		return "answer"
	}
	return fmt.Sprintf("answers (%d)", len(counted))
}

// heading compares a call with its caller on entry, not with the event before:
// what an earlier sibling failed to undo then shows beside this call's own choice.
func (r narrator) heading(call, caller *trace.Step) *node {
	args, _ := call.Args.Fields()
	hidden := append(args, r.tree.Collectors...)
	if !r.Model || r.Path == "" {
		return &node{label: callText(r.Trace, call.Event, caller.Args), detail: join(changes(caller.State, call.State, hidden...)...)}
	}
	// The model's path leads, and what only repeats it is left out. The blank state at the start teaches nothing.
	name := pathName(r.Trace, call.State)
	path, detail := call.State.Field(name), arguments(caller.Args, call.Args)
	if call.Depth > 0 {
		detail = append(detail, changes(caller.State, call.State, append(hidden, r.Path, name)...)...)
	}
	detail = slices.DeleteFunc(detail, func(word string) bool {
		return strings.HasPrefix(word, name+"=") || (path.IsList() || path.IsString()) && strings.HasSuffix(word, "="+path.Show())
	})
	return &node{label: pathText(name, caller.State.Field(name), path), detail: join(detail...)}
}

// leftText tells what a return has not restored.
func leftText(s *trace.Step) string {
	text := "returns with"
	for _, name := range s.Left {
		text = join(text, change(name, s.Parent.State.Field(name), s.State.Field(name)))
	}
	return text
}

// pathName prefers a variable named path to a picture of it, such as a board, that is too large for a line.
func pathName(t *trace.Trace, state value.Value) string {
	if columns(state.Field(t.Path).Show()) > smallValue && state.Field("path") != "" {
		return "path"
	}
	return t.Path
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
		if names, _ := choice.Fields(); len(words) == 1 && names != nil && named == names[len(names)-1]+"=" { // a bare value is the last variable's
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
