// Package trace records the decision tree of one call, of a learner's solution or of the model.
package trace

import (
	"iter"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/probe"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/value"
)

// Limits say where a trace is cut. The search itself runs on.
type Limits struct{ Depth, Nodes int }

// DefaultLimits hold the whole tree of eight queens and of an ordinary sudoku.
var DefaultLimits = Limits{Depth: 100, Nodes: 5000}

// A Trace is what one call did.
type Trace struct {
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
	Truncated bool
	Laps      []Lap // only from Examine

	Result value.Value    // the answer, as the judge sees it; "" after a Crash
	Crash  *judge.Failure // why the call did not return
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
	Cut    = probe.KindCut // calls from here are beyond the limits
)

// An Event is one step of a search. Objects map the code's own names to values.
type Event struct {
	Kind  Kind `json:"kind"`
	Depth int  `json:"depth"`          // of the call that it is, or happens in; the first is 0
	File  int  `json:"file,omitempty"` // an index into Files
	Line  int  `json:"line,omitempty"`

	Func    string      `json:"func,omitempty"`    // of a Call
	Args    value.Value `json:"args,omitempty"`    // of a Call: an object
	Choice  value.Value `json:"choice,omitempty"`  // of a Choose or Skip: an object of the loop's variables
	Why     string      `json:"why,omitempty"`     // of a Skip: the spec's reason, or the learner's condition
	Value   value.Value `json:"value,omitempty"`   // of an Answer, or what a Return gives
	Changed value.Value `json:"changed,omitempty"` // an object of the state that differs from the event before

	// Only Examine gives these, and only where it can tell.
	From    int         `json:"from,omitempty"`    // of a Call: the line that made it
	Offered value.Value `json:"offered,omitempty"` // of a Skip: what would have joined the path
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
