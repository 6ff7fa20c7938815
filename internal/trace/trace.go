// Package trace records the decision tree of one call, of a learner's solution or of the model.
package trace

import (
	"iter"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// Limits say where a trace is cut. The search itself runs on.
type Limits struct{ Depth, Nodes int }

// Events returns the most events that a trace keeps, however few its nodes.
func (l Limits) Events() int { return probe.MostEvents(l.Nodes) }

// DefaultLimits hold the whole tree of eight queens and of an ordinary sudoku.
var DefaultLimits = Limits{Depth: 100, Nodes: 5000}

// MostLimits are the largest that may be asked for.
var MostLimits = Limits{Depth: 10_000, Nodes: 100_000}

// A Trace is what one call did.
type Trace struct {
	Spec   *spec.Spec // says what the input is; it may be nil
	Rules  judge.Rules
	Input  value.Value
	Model  bool          // it is the model's search, not a learner's
	Files  []source.File // what the events' lines refer to
	Path   string        // the state variable that holds the path, or "" if none is known to
	Limits Limits

	Events []Event
	// Calls counts calls of the recursive function, the first and those beyond the limits included.
	// After a Crash it is a lower bound.
	Calls     int
	Answers   int // counts the answers that were recorded, in the same way
	Truncated bool
	Laps      []Lap // only from Examine

	Result value.Value    // the answer, as the judge sees it; "" after a Crash
	Crash  *judge.Failure // why the call did not return
	Review Review
}

// A Kind is a kind of Event.
type Kind = probe.Kind

// The kinds. Only the model's trace has Choose and Undo: a Choose comes just
// before the Call that it leads to, and its Undo just after the Return.
const (
	Call   = probe.KindCall
	Return = probe.KindReturn
	Choose = probe.KindChoose
	Undo   = probe.KindUndo
	Skip   = probe.KindSkip
	Answer = probe.KindAnswer
	Cut    = probe.KindCut // what follows here is beyond the event's Limit
)

// An Event is one step of a search. Its File is an index into Files.
type Event = probe.Event

// ShowCall writes the traced call, with its trees as they read in the events.
func (t *Trace) ShowCall() string {
	if t.Spec == nil {
		return t.Rules.ShowCall(t.Input)
	}
	names, args := t.Input.Fields()
	for _, p := range t.Spec.Signature.Params {
		if i := slices.Index(names, p.Name); i >= 0 && p.Type.Kind == spec.Tree {
			args[i] = value.LabelTree(args[i])
		}
	}
	return t.Rules.ShowCall(value.Object(names, args))
}

// Shown returns how many events are of a kind.
func (t *Trace) Shown(kind Kind) (n int) {
	for _, e := range t.Events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// AnswersShow is false where answers may have come by a route that the probes did not see.
func (t *Trace) AnswersShow() bool {
	return t.Model || t.Answers > 0 || t.Shown(Answer) > 0 || t.Result != "" && t.Rules.Nothing(t.Input, t.Result)
}

// Kept returns the number of answers in the result of a whole trace, and whether more were recorded, as by a search that filters them later.
func (t *Trace) Kept() (kept int, fewer bool) {
	switch {
	case t.Truncated || t.Crash != nil || t.Model:
		return 0, false
	case t.Rules.Goal == judge.All && t.Result.IsList():
		kept = len(t.Result.Items())
	case t.Rules.Goal == judge.Count && t.Spec.End.Answer.Text == "":
		kept = t.Result.Int()
	default:
		return 0, false
	}
	return kept, 0 <= kept && kept < t.Shown(Answer)
}

// States yields each event with the whole state just after it, as an object.
func (t *Trace) States() iter.Seq2[*Event, value.Value] {
	return func(yield func(*Event, value.Value) bool) {
		var names []string
		var items []value.Value
		state := value.Object(nil, nil)
		for i := range t.Events {
			e := &t.Events[i]
			changed, to := e.Changed.Fields()
			for j, name := range changed {
				if at := slices.Index(names, name); at >= 0 {
					items[at] = to[j]
				} else {
					names, items = append(names, name), append(items, to[j])
				}
			}
			if changed != nil {
				state = value.Object(names, items)
			}
			if !yield(e, state) {
				return
			}
		}
	}
}
