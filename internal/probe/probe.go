// Package probe is what a traced search calls. It runs inside a worker and sends
// each event as a note at once, so that the events outlive a crash. It is for one goroutine.
package probe

import (
	"math"

	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/worker"
)

// ImportPath is how generated code finds this package.
const ImportPath = "github.com/kata/kata/internal/probe"

// A Kind is a kind of event.
type Kind string

// The kinds.
const (
	KindCall   Kind = "call"
	KindReturn Kind = "return"
	KindChoose Kind = "choose"
	KindUndo   Kind = "undo"
	KindSkip   Kind = "skip"
	KindAnswer Kind = "answer"
	KindCut    Kind = "cut"
	KindCount  Kind = "count" // the calls so far, in case the search never returns
)

// EventsPerNode bounds a trace whose nodes are few but endless.
const EventsPerNode = 30

// A Site is a line in one of the traced files.
type Site struct{ File, Line int }

// Vars holds names and values in turn.
type Vars []any

// A Scope reads variables when they are needed, which past the limits they are not. It may be nil.
type Scope func() Vars

var (
	maxDepth, nodesLeft, eventsLeft int

	calls     int
	nextCount = math.MaxInt // until Start: a package may search as it is initialised
	depth     int           // of open calls, leaving out most of those beyond a cut
	shown     int           // how many of the open calls are in the trace
	cut       bool          // the last event was a cut
	unwound   []int         // the depths of calls that a panic ended, and that the trace still has open
	state     = map[string]value.Value{}
	choice    struct {
		at   Site
		vars value.Value
	}
)

// Start sets the limits of the trace. With no nodes, calls are only counted.
func Start(depth, nodes int) {
	maxDepth, nodesLeft, eventsLeft = depth, nodes, min(nodes, math.MaxInt/EventsPerNode)*EventsPerNode
	calls, nextCount = 0, 256
}

// Calls returns how many calls have been counted.
func Calls() int { return calls }

// Recording reports whether the running call is in the trace.
func Recording() bool { return depth == shown && eventsLeft > 0 }

// Enter opens a call of a recursive function. Every Enter needs its Leave.
func Enter(at Site, name string, args, shared Scope) {
	Count()
	switch {
	case !Recording():
	case depth >= maxDepth || nodesLeft == 0:
		markCut(at)
	default:
		if choice.vars != "" {
			emit(KindChoose, choice.at, depth-1, shared, "choice", choice.vars)
		}
		emit(KindCall, at, depth, shared, "func", name, "args", object(args.read()))
		nodesLeft--
		shown++
	}
	choice.vars = ""
	depth++
}

// Leave closes the innermost call.
func Leave(at Site, shared Scope, results ...any) {
	if depth--; depth >= shown {
		return
	}
	shown--
	switch len(results) {
	case 0:
		emit(KindReturn, at, depth, shared)
	case 1:
		emit(KindReturn, at, depth, shared, "value", results[0])
	default:
		emit(KindReturn, at, depth, shared, "value", results)
	}
}

// Choosing announces a choice. The call that it leads to reports it, with the state that the call starts from.
func Choosing(at Site, loop Scope) {
	if Recording() {
		choice.at, choice.vars = at, object(loop.read())
	}
}

// Undo reports that the last choice has been taken back.
func Undo(at Site, shared Scope) {
	if Recording() && !cut {
		emit(KindUndo, at, depth-1, shared)
	}
}

// Skip reports a choice that was turned away.
func Skip(at Site, why string, loop, shared Scope) {
	if Recording() && nodesLeft > 0 {
		emit(KindSkip, at, depth-1, shared, "why", why, "choice", object(loop.read()))
	}
}

// Answer reports that an answer is recorded. It has no value, or one.
func Answer(at Site, shared Scope, answer ...any) {
	switch {
	case !Recording():
	case len(answer) == 0:
		emit(KindAnswer, at, depth-1, shared)
	default:
		emit(KindAnswer, at, depth-1, shared, "value", answer[0])
	}
}

func (s Scope) read() Vars {
	if s == nil {
		return nil
	}
	return s()
}

func noteCount() {
	nextCount += nextCount / 16
	worker.Note(string(object(Vars{"kind", KindCount, "value", calls})))
}

func closeUnwound() {
	for _, level := range unwound {
		worker.Note(string(object(Vars{"kind", KindReturn, "depth", level})))
	}
	unwound = nil
}

func markCut(at Site) {
	closeUnwound()
	if !cut {
		worker.Note(string(object(Vars{"kind", KindCut, "depth", max(depth-1, 0), "file", at.File, "line", at.Line})))
	}
	cut = true
}

func emit(kind Kind, at Site, level int, shared Scope, fields ...any) {
	if eventsLeft == 0 {
		return
	}
	closeUnwound()
	event := append(Vars{"kind", kind, "depth", max(level, 0), "file", at.File, "line", at.Line}, fields...)
	event, detail = append(event, detail...), nil
	if changed := changes(shared.read()); changed != nil {
		event = append(event, "changed", object(changed))
	}
	worker.Note(string(object(event)))
	cut = false
	if eventsLeft--; eventsLeft == 0 {
		markCut(at)
	}
}

func changes(vars Vars) (changed Vars) {
	for i := 0; i < len(vars); i += 2 {
		name, now := vars[i].(string), Encode(vars[i+1])
		if now != value.Null && state[name] != now {
			state[name], changed = now, append(changed, name, now)
		}
	}
	return changed
}
