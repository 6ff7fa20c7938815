package trace

import (
	"cmp"
	"slices"

	"github.com/kata/kata/internal/judge/value"
)

// A Mark is what a step means to the search.
type Mark string

// The marks. A call has one of the first seven.
const (
	Plain       Mark = ""
	Answered    Mark = "answer"
	DeadEnd     Mark = "dead"  // it made no call and found nothing
	Crashed     Mark = "crash" // the run ended in it
	Wrong       Mark = "wrong" // of an answer and of its call, as are the next two
	Repeated    Mark = "repeated"
	Lost        Mark = "lost"    // it is right, but the result lacks it
	Missing     Mark = "missing" // of no step, but of a branch that was never taken
	Skipped     Mark = "skip"
	NotRestored Mark = "unrestored" // of a Return: the state is not as the call found it
	CutOff      Mark = "cut"
)

// A Step is an event in its place in the tree.
type Step struct {
	*Event
	Index    int         // of the event
	State    value.Value // just after it
	Parent   *Step       // the call that it happens in, or that made it; nil outside every call
	Children []*Step     // of a Call: all that happens in it, with its Return last
	Mark     Mark
	Left     []string      // of a step that is NotRestored: the variables that differ
	Missing  []value.Value // of a call: the answers that were due below it, and never recorded
}

// A Tree is a trace as calls within calls. Every drawing and every diagnosis reads this one.
type Tree struct {
	Root  *Step   // stands for the kata's own function; its children are the steps that have no Parent
	Steps []*Step // one for each event, in order
	Open  []*Step // the calls that never returned, outermost first
	// Collectors are the variables that change only as an answer is recorded. They are no part of the path.
	Collectors []string
}

// Tree arranges and marks the events.
func (t *Trace) Tree() *Tree {
	tree := &Tree{Root: &Step{Event: new(Event)}, Collectors: t.collectors()}
	answersShow := t.AnswersShow()
	for e, state := range t.States() {
		call := tree.innermost()
		s := &Step{Event: e, Index: len(tree.Steps), State: state}
		if call != tree.Root {
			s.Parent = call
		}
		tree.Steps, call.Children = append(tree.Steps, s), append(call.Children, s)
		switch {
		case e.Kind == Call:
			tree.Open = append(tree.Open, s)
		case e.Kind == Answer:
			call.Mark = Answered
		case e.Kind == Skip:
			s.Mark = Skipped
		case e.Kind == Cut:
			s.Mark = CutOff
		case e.Kind == Return && s.Parent != nil:
			tree.Open = tree.Open[:len(tree.Open)-1]
			if s.endsDead(answersShow) {
				call.Mark = DeadEnd
			}
			// A search that has succeeded keeps its state on purpose.
			if !t.Model && e.Value != "true" {
				s.markUnrestored(tree.Collectors)
			}
		}
	}
	if t.Crash != nil && t.showsEveryCall() { // beyond a cut, it may have come in any call
		tree.innermost().Mark = Crashed
	}
	t.markAnswers(tree)
	return tree
}

func (tree *Tree) callOf(s *Step) *Step { return cmp.Or(s.Parent, tree.Root) }

func (tree *Tree) innermost() *Step {
	if len(tree.Open) == 0 {
		return tree.Root
	}
	return tree.Open[len(tree.Open)-1]
}

// endsDead reports whether the return s ends a dead end. Where answers do not show, only a false tells of one.
func (s *Step) endsDead(answersShow bool) bool {
	fruitless := s.Value == "false" || answersShow && (s.Value == "" || s.Value.IsZero())
	return fruitless && !slices.ContainsFunc(s.Parent.Children, func(child *Step) bool {
		return child.Kind == Call || child.Kind == Cut || child.Kind == Answer
	})
}

// markUnrestored compares the state at the return s with that at its call, arguments and collectors aside.
func (s *Step) markUnrestored(collectors []string) {
	call := s.Parent
	if call.State == s.State {
		return
	}
	names, items := s.State.Fields()
	for i, name := range names {
		old := call.State.Field(name)
		if old != items[i] && call.Args.Field(name) == "" && !slices.Contains(collectors, name) && withoutZeros(old) != withoutZeros(items[i]) {
			s.Mark, s.Left = NotRestored, append(s.Left, name)
		}
	}
}

// withoutZeros drops the keys of maps that hold a zero value, since a lookup cannot tell them from absent ones.
func withoutZeros(v value.Value) value.Value {
	names, items := v.Fields()
	for i, item := range items {
		items[i] = withoutZeros(item)
	}
	switch {
	case v.IsList():
		return value.List(items...)
	case !v.IsObject():
		return v
	}
	for i := len(items) - 1; i >= 0; i-- {
		if items[i].IsZero() {
			names, items = slices.Delete(names, i, i+1), slices.Delete(items, i, i+1)
		}
	}
	return value.Object(names, items)
}

func (t *Trace) collectors() (names []string) {
	known, searching := map[string]bool{}, map[string]bool{}
	for _, e := range t.Events {
		changed, _ := e.Changed.Fields()
		for _, name := range changed {
			switch {
			case e.Kind == Answer && !slices.Contains(names, name):
				names = append(names, name)
			case e.Kind != Answer && known[name]:
				searching[name] = true
			}
			known[name] = true
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return searching[name] })
}
