package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/trace"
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

// runaways are the causes that only a replay can tell apart.
var runaways = []judge.Cause{judge.EndlessRecursion, judge.EndlessLoop, judge.OutOfMemory, judge.TooSlow}

// replayed adds to the judge's finding what a trace shows of a call that gave no answer.
func (q *inquiry) replayed() Finding {
	f := asJudged(q.Failure)
	if !slices.Contains(runaways, f.Cause) || q.Failure.Reply.Kind == worker.Blocked {
		return f
	}
	t, err := trace.Examine(q.ctx, q.Tools, q.Spec, q.Files, q.Failure.Case.Args)
	if err != nil || t.Crash == nil || t.Crash.Cause == judge.Panic { // a solution that varies need not fail alike
		return f
	}
	tree := t.Tree()
	f = (&replay{inquiry: q, trace: t, steps: tree.Steps, open: tree.Open}).runaway(f)
	f.Remark = prose.Printable(value.Cut(f.Remark, noteWidth))
	for i, note := range f.Notes {
		f.Notes[i] = prose.Printable(value.Cut(note, noteWidth))
	}
	return f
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
