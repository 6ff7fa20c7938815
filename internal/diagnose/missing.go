package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/instrument"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
)

// missing shows how far the search got toward an answer that it lacks.
func (r *replay) missing(f Finding) Finding {
	if r.trace.Truncated || len(r.steps) == 0 {
		return f // what is not in the trace may have got further
	}
	answer := r.Failure.Case.Want
	if len(r.Failure.Missing) > 0 {
		answer = r.Failure.Missing[0]
	} else if r.rules.Goal != judge.First {
		return r.deepest(f)
	}
	if records := r.recordsOf(answer); len(records) > 0 {
		same := r.rules.Compare.CanonicalItem
		if !slices.ContainsFunc(r.Failure.Got.Items(), func(got value.Value) bool { return same(got) == same(answer) }) {
			f.Notes = []string{fmt.Sprintf("Line %d records %s, but it is not in the result.", records[0].Line, answer.Brief(40))}
		}
		return f
	}
	near, ok := r.nearest(answer)
	if !ok {
		return r.deepest(f)
	}
	f.Notes = []string{r.showApproach(near, answer), "  " + r.showCall(near.calls[0])}
	if skip := near.refusal(); skip != nil {
		f.At, f.Remark = r.lineOf(skip), fmt.Sprintf("this turns away %s when %s is %s", near.wanted(skip.Offered), near.variable, near.path.Brief(30))
		f.Notes = append(f.Notes, "The next step was refused: "+showSkip(skip))
	} else if skip := near.deadEnd(); skip != nil && (!near.whole || r.precedesAnswer(skip)) {
		f.At, f.Remark = r.lineOf(skip), fmt.Sprintf("this ends the branch when %s is %s", near.variable, near.path.Brief(30))
		f.Notes = append(f.Notes, "That call returned at once: "+showSkip(skip))
	} else if !near.whole {
		f.Notes = slices.Concat(f.Notes, []string{"No call from there took the next step."}, r.skipRows(near.skips))
	}
	return f
}

func (r *replay) showApproach(near approach, answer value.Value) string {
	switch {
	case near.whole:
		return fmt.Sprintf("The search built %s=%s but did not record it, in", near.variable, near.path.Brief(40))
	case r.rules.Result != "":
		return fmt.Sprintf("At best, the search had filled in %s with no mistake, in", judge.Plural(near.held, "cell"))
	}
	return fmt.Sprintf("Toward %s, the search got as far as %s=%s, in", answer.Brief(26), near.variable, near.path.Brief(26))
}

// precedesAnswer reports whether skip can have kept its call from recording an answer.
func (r *replay) precedesAnswer(skip *trace.Step) bool {
	return slices.ContainsFunc(r.search.Funcs, func(f *instrument.Func) bool {
		return f.Name == skip.Parent.Func && slices.ContainsFunc(f.Answers, func(a instrument.Answer) bool {
			return r.place(a.Node.Pos()).Line > skip.Line
		})
	})
}

// deepest serves where no variable spells out the answer. Its route may not be the right one, so it names no line.
func (r *replay) deepest(f Finding) Finding {
	if found := r.answerSteps(); len(found) > 0 {
		if r.rules.Goal.Single() {
			head := fmt.Sprintf("Line %d reports success after these calls, but the result does not show it:", found[0].Line)
			f.Notes = append([]string{head}, r.routeRows(found[0].Route(), 4)...)
		}
		return f
	}
	call := slices.MaxFunc(r.steps, func(a, b *trace.Step) int { return a.Depth - b.Depth })
	skips := slices.DeleteFunc(slices.Clone(r.steps), func(s *trace.Step) bool { return s.Kind != trace.Skip || s.Parent != call })
	f.Notes = slices.Concat([]string{"The search went no deeper than this:"}, r.routeRows(call.Route(), 3), r.skipRows(skips))
	return f
}

// refusal returns the skip that turned away a next part of the answer. Of several it
// is the last in the source, as a choice that came so far passed the other conditions.
func (a approach) refusal() (found *trace.Step) {
	for _, skip := range a.skips {
		if a.wanted(skip.Offered) != "" && (found == nil || skip.Line > found.Line) {
			found = skip
		}
	}
	return found
}

// deadEnd returns the condition that ended the only call that came so far, before it had tried anything.
func (a approach) deadEnd() *trace.Step {
	if len(a.calls) != 1 || len(a.skips) != 1 || a.branched || len(a.skips[0].Choice.Items()) > 0 {
		return nil
	}
	return a.skips[0]
}

func showSkip(skip *trace.Step) string {
	if choice := showFields(skip.Choice); choice != "" {
		return fmt.Sprintf("%s held for %s", value.Cut(skip.Why, 45), choice)
	}
	return value.Cut(skip.Why, 60) + " held"
}

// skipRows shows the first skip by each of the first two conditions.
func (r *replay) skipRows(skips []*trace.Step) (rows []string) {
	var lines []int
	for _, skip := range skips {
		if len(lines) < 2 && !slices.Contains(lines, skip.Line) {
			lines = append(lines, skip.Line)
			rows = append(rows, fmt.Sprintf("  line %d %s: %s", skip.Line, r.effectOf(skip), showSkip(skip)))
		}
	}
	return rows
}

// effectOf tells a condition that gives up on all later choices from one that passes over a single one.
func (r *replay) effectOf(skip *trace.Step) string {
	for _, f := range slices.Concat(r.search.Funcs, r.search.Helpers) {
		for _, g := range f.Guards {
			if g.Kind != instrument.Leaves || len(g.Choice) == 0 || r.place(g.Cond.Pos()) != r.lineOf(skip) {
				continue
			}
			if jump, ok := g.If.Body.List[len(g.If.Body.List)-1].(*ast.BranchStmt); !ok || jump.Tok == token.BREAK {
				return "left the loop"
			}
		}
	}
	return "turned back"
}
