package diagnose

import (
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// unexpected shows the route that recorded a wrong answer.
func (r *replay) unexpected(f Finding) Finding {
	answer, records := r.Failure.Got, r.answerSteps()
	if len(r.Failure.Unexpected) > 0 {
		answer = r.Failure.Unexpected[0]
		records = r.recordsOf(answer)
	} else if !r.rules.Goal.Single() || r.trace.Truncated {
		return f
	}
	if len(records) == 0 {
		return f
	}
	f.At, f.Remark = r.lineOf(records[0]), answer.Brief(50)+" is accepted here"
	f.Notes = append([]string{"These calls led to it, and nothing turned them away:"}, r.routeRows(records[0].Route(), 5)...)
	return f
}

// repeated shows two routes to one answer, from where they part.
func (r *replay) repeated(f Finding) Finding {
	if len(r.Failure.Repeated) == 0 {
		return f
	}
	answer := r.Failure.Repeated[0].Brief(40)
	records := r.recordsOf(r.Failure.Repeated[0])
	if len(records) < 2 {
		return f
	}
	first, second := records[0].Route(), records[1].Route()
	shared := sharedPrefix(first, second)
	f.At, f.Remark = r.lineOf(records[1]), answer+" is recorded again here"
	switch {
	case shared == len(first) && shared == len(second):
		f.Notes = append([]string{"The last of these calls records it twice:"}, r.routeRows(first, 5)...)
		return f
	case shared == 0:
		f.Notes = []string{"Two separate searches record it."}
	default:
		f.Notes = []string{"Two routes record it. They part in " + r.showCall(first[shared-1])}
		if shared < len(second) && second[shared].From != 0 {
			f.At, f.Remark = r.madeAt(second[shared]), "this call opens a second route to "+answer
		}
	}
	f.Notes = slices.Concat(f.Notes, r.branchRows("first ", first[shared:], records[0]), r.branchRows("second", second[shared:], records[1]))
	return f
}

// branchRows shows how a route goes on after a fork: its first call and its last.
func (r *replay) branchRows(label string, calls []*trace.Step, record *trace.Step) []string {
	if len(calls) == 0 {
		return []string{fmt.Sprintf("  %s  line %d records it there", label, record.Line)}
	}
	rows := []string{fmt.Sprintf("  %s  line %d calls %s", label, calls[0].From, r.showCall(calls[0]))}
	if len(calls) > 1 {
		rows = append(rows, "          which leads to "+r.showCall(calls[len(calls)-1]))
	}
	return rows
}

func (r *replay) answerSteps() []*trace.Step {
	return slices.DeleteFunc(slices.Clone(r.steps), func(s *trace.Step) bool { return s.Kind != trace.Answer || s.Parent == nil })
}

// recordsOf returns the steps that record answer. A search that returns its answers
// records them again on the way up, which does not count.
func (r *replay) recordsOf(answer value.Value) (records []*trace.Step) {
	same := r.rules.Compare.CanonicalItem
	for _, s := range r.answerSteps() {
		if s.Value == "" || same(s.Value) != same(answer) {
			continue
		}
		if n := len(records); n > 0 && s.Parent != records[n-1].Parent && slices.Contains(records[n-1].Route(), s.Parent) && r.passesUp(s) {
			continue
		}
		records = append(records, s)
	}
	return records
}

// passesUp reports whether the call that s is in returns a list, as one does that hands answers on.
func (r *replay) passesUp(s *trace.Step) bool {
	return r.rules.Goal == judge.All && slices.ContainsFunc(r.steps, func(end *trace.Step) bool {
		return end.Kind == trace.Return && end.Parent == s.Parent && end.Value.IsList()
	})
}

func sharedPrefix[T comparable](a, b []T) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
