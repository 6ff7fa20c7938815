package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/worker"
)

// noteWidth is the most columns that a note on a symptom takes.
const noteWidth = 100

// A replay is the failing call, made again under probes.
type replay struct {
	*inquiry
	trace *trace.Trace
	steps []*trace.Step
	open  []*trace.Step // the calls that never returned
}

// symptoms holds what can be added to each of the judge's findings. None says more than the replay shows.
var symptoms = map[judge.Cause]func(*replay, Finding) Finding{
	judge.MissingResults:   (*replay).missing,
	judge.InvalidResults:   (*replay).unexpected,
	judge.DuplicateResults: (*replay).repeated,
	judge.Panic:            (*replay).panicked,
	judge.EndlessRecursion: (*replay).runaway,
	judge.EndlessLoop:      (*replay).runaway,
	judge.TooSlow:          (*replay).runaway,
}

// symptom adds to the judge's finding what a trace of the failing call shows.
func (q *inquiry) symptom(ctx context.Context, f Finding) Finding {
	explain := symptoms[f.Cause]
	if explain == nil || q.Failure.Reply.Kind == worker.Blocked {
		return f
	}
	t, err := trace.Examine(ctx, q.Tools, q.Spec, q.Files, q.Failure.Case.Args)
	if err != nil || !q.failsAlike(t) {
		return f
	}
	r := &replay{inquiry: q, trace: t}
	r.steps, r.open = t.Steps()
	f = explain(r, f)
	f.Remark = judge.Printable(value.Cut(f.Remark, noteWidth))
	for i, note := range f.Notes {
		f.Notes[i] = judge.Printable(value.Cut(note, noteWidth))
	}
	return f
}

// failsAlike reports whether t is a trace of the failure, which a solution that varies need not repeat.
func (q *inquiry) failsAlike(t *trace.Trace) bool {
	if q.Failure.Got != "" {
		return t.Crash == nil && q.rules.Compare.Canonical(t.Result) == q.rules.Compare.Canonical(q.Failure.Got)
	}
	return t.Crash != nil && (t.Crash.Cause == judge.Panic) == (q.Failure.Cause == judge.Panic)
}

// panicked shows the call that the panic came in.
func (r *replay) panicked(f Finding) Finding {
	if len(r.open) == 0 || r.trace.Truncated || r.trace.Crash.Summary != r.Failure.Summary {
		return f
	}
	f.Notes = append([]string{"It crashed in the last of these calls:"}, r.routeRows(r.open, 4)...)
	return f
}

func (r *replay) lineOf(s *trace.Step) judge.Place {
	return judge.Place{File: r.code.Files[s.File].Name, Line: s.Line}
}

// madeAt returns the recursive call that made call, or zero if it came from outside the search.
func (r *replay) madeAt(call *trace.Step) judge.Place {
	if call.Parent == nil || call.From == 0 {
		return judge.Place{}
	}
	return judge.Place{File: r.code.Files[call.Parent.File].Name, Line: call.From}
}

// showCall writes a call with the path that it starts from: walk(i=1) with path=[2].
func (r *replay) showCall(call *trace.Step) string {
	text := fmt.Sprintf("%s(%s)", call.Func, showFields(call.Args))
	if path := call.State.Field(r.trace.Path); path != "" {
		return fmt.Sprintf("%s with %s=%s", text, r.trace.Path, path.Brief(40))
	}
	// A list or a string among the arguments is likely to be the path, and the state only bookkeeping.
	carried := slices.ContainsFunc(call.Args.Items(), func(v value.Value) bool { return v.IsList() || v.IsString() })
	if state := showFields(call.State); state != "" && !carried {
		return text + " with " + state
	}
	return text
}

func showFields(object value.Value) string {
	names, items := object.Fields()
	var pairs []string
	for i, name := range names {
		pairs = append(pairs, name+"="+items[i].Brief(30))
	}
	return strings.Join(pairs, ", ")
}

// routeRows lists calls in at most so many rows, leaving out the middle.
func (r *replay) routeRows(calls []*trace.Step, most int) (rows []string) {
	for _, call := range calls {
		rows = append(rows, "  "+r.showCall(call))
	}
	if extra := len(rows) - most; extra > 0 {
		rows = slices.Replace(rows, 1, extra+2, fmt.Sprintf("  … %d more calls", extra+1))
	}
	return rows
}
