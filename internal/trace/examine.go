package trace

import (
	"context"
	"slices"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
)

// ExamineLimit is the time after which Examine cuts a call short.
const ExamineLimit = 300 * time.Millisecond

// A Lap is a loop's report of its longest run so far.
type Lap struct {
	Loop     int         `json:"loop"` // an index into the search's Loops
	Turns    int         `json:"turns"`
	Operands value.Value `json:"operands"` // an object: both sides of each of the loop's Tests
}

// Examine is Learner for a diagnosis. It is brief, takes a solution with no
// recursion too, and fills in Laps and the events' From and Offered.
func Examine(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File, args value.Value) (*Trace, error) {
	l, err := load(ctx, tools, s, files)
	if err != nil {
		return nil, err
	}
	t := &Trace{Rules: s.Rules(), Input: args, Files: files, Path: l.search.Path, Limits: DefaultLimits}
	if err := l.record(ctx, t, l.search.Examined(), ExamineLimit); err != nil {
		return nil, err
	}
	return t, nil
}

// A Step is an event in its place in the tree.
type Step struct {
	*Event
	State  value.Value // just after it
	Parent *Step       // the call that it happens in, or that made it; nil for a first call
}

// Steps returns the events in order, and the calls that never returned, outermost first.
func (t *Trace) Steps() (steps, open []*Step) {
	for e, state := range t.States() {
		step := &Step{Event: e, State: state}
		if len(open) > 0 {
			step.Parent = open[len(open)-1]
		}
		steps = append(steps, step)
		switch {
		case e.Kind == Call:
			open = append(open, step)
		case e.Kind == Return && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	return steps, open
}

// Route returns the calls that are open at s, outermost first.
func (s *Step) Route() (calls []*Step) {
	for ; s != nil; s = s.Parent {
		if s.Kind == Call {
			calls = append(calls, s)
		}
	}
	slices.Reverse(calls)
	return calls
}
