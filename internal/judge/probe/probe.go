// Package probe is what a traced search calls. It runs inside a worker and sends
// each event as a note at once, so that the events outlive a crash. It is for one goroutine.
// The time that it takes to record an event is not charged to the search.
package probe

import (
	"math"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// ImportPath is how generated code finds this package.
const ImportPath = "github.com/kata/kata/internal/judge/probe"

// A Site is a line in one of the traced files.
type Site struct{ File, Line int }

// Vars holds names and values in turn.
type Vars []any

// A Scope reads variables when they are needed, which past the limits they are not. It may be nil.
type Scope func() Vars

var (
	calls     int
	answers   int
	nextCount = math.MaxInt // until Start: a package may search as it is initialised
	depth     int           // of open calls, leaving out most of those beyond a cut
	shown     int           // how many of the open calls are in the trace
	unwound   []int         // the depths of calls that a panic ended, and that the trace still has open
	state     = map[string]value.Value{}
	choice    struct {
		at   Site
		vars value.Value
	}
)

// Calls returns how many calls have been counted.
func Calls() int { return calls }

// Totals returns how many calls and answers have been counted.
func Totals() (int, int) { return calls, answers }

// Recording reports whether the running call is in the trace.
func Recording() bool { return depth == shown && eventsLeft > 0 }

// Enter opens a call of a recursive function. Every Enter needs its Leave.
func Enter(at Site, name string, args, shared Scope) {
	Count()
	switch {
	case !Recording():
	case depth >= maxDepth:
		markCut(at, LimitDepth)
	case nodesLeft == 0:
		full = true
		markCut(at, LimitNodes)
	default:
		worker.Excuse()
		defer worker.Resume()
		if choice.vars != "" {
			emit(choice.at, shared, Event{Kind: KindChoose, Depth: depth - 1, Choice: choice.vars})
		}
		emit(at, shared, Event{Kind: KindCall, Depth: depth, Func: name, Args: object(args.read())})
		nodesLeft--
		shown++
		streak = 0
	}
	choice.vars, trying = "", place{}
	depth++
}

// Leave closes the innermost call.
func Leave(at Site, shared Scope, results ...any) {
	if depth--; depth >= shown {
		return
	}
	shown--
	streak = 0
	worker.Excuse()
	defer worker.Resume()
	emit(at, shared, Event{Kind: KindReturn, Depth: depth, Value: together(results)})
}

// Choosing announces a choice. The call that it leads to reports it, with the state that the call starts from.
func Choosing(at Site, loop Scope) {
	if Recording() && depth < maxDepth && nodesLeft > 0 {
		worker.Excuse()
		defer worker.Resume()
		choice.at, choice.vars = at, object(loop.read())
	}
}

// Undo reports that the last choice has been taken back.
func Undo(at Site, shared Scope) {
	if Recording() && cut == "" {
		worker.Excuse()
		defer worker.Resume()
		emit(at, shared, Event{Kind: KindUndo, Depth: depth - 1})
	}
}

// Skip reports a choice that was turned away.
func Skip(at Site, why string, loop, shared Scope) {
	if Recording() && !full && extendStreak(at) {
		worker.Excuse()
		defer worker.Resume()
		emit(at, shared, Event{Kind: KindSkip, Depth: depth - 1, Why: why, Choice: object(loop.read())})
	}
}

// Answering counts n answers, and reports whether the running call is in the trace. If so, each needs its Answer.
func Answering(n int) bool {
	answers += n
	return Recording()
}

// Answer reports that an answer is recorded. It has no value, or one.
func Answer(at Site, shared Scope, answer ...any) {
	showAnswer(at, shared, func() value.Value { return together(answer) })
}

func showAnswer(at Site, shared Scope, answer func() value.Value) {
	if Recording() && extendStreak(at) {
		worker.Excuse()
		defer worker.Resume()
		emit(at, shared, Event{Kind: KindAnswer, Depth: depth - 1, Value: answer()})
	}
}

// together encodes no values as none, one as itself and more as a list.
func together(values []any) value.Value {
	switch len(values) {
	case 0:
		return ""
	case 1:
		return Encode(values[0])
	}
	return Encode(values)
}

func (s Scope) read() Vars {
	if s == nil {
		return nil
	}
	return s()
}

func noteCount() {
	nextCount += nextCount / 16
	Note{Event: Event{Kind: KindCount}, Count: calls, Answers: answers}.send()
}

func closeUnwound() {
	for _, level := range unwound {
		Note{Event: Event{Kind: KindReturn, Depth: level}}.send()
	}
	unwound = nil
}

func emit(at Site, shared Scope, e Event) {
	if eventsLeft == 0 {
		return
	}
	closeUnwound()
	e.Depth, e.File, e.Line = max(e.Depth, 0), at.File, at.Line
	e.From, calledFrom = calledFrom, 0
	stamp(&e)
	if changed := changes(shared.read()); changed != nil {
		e.Changed = object(changed)
	}
	cut = ""
	spend(at, Note{Event: e}.send())
}

func changes(vars Vars) (changed Vars) {
	for i := 0; i < len(vars); i += 2 {
		name := vars[i].(string)
		if !mayHaveChanged(name, vars[i+1]) {
			continue
		}
		if now := variable(vars[i+1]); now != value.Null && state[name] != now {
			state[name], changed = now, append(changed, name, now)
		}
	}
	return changed
}
