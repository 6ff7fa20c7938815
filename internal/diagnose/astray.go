package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/trace/scene"
)

// A count or an optimum hides the answers behind it. The model's trace has them, and
// its scene lets them be looked for in the learner's, whatever the code calls things.

// walkLimits are those of a trace that is compared. The smallest failing case is rarely larger.
var walkLimits = trace.Limits{Depth: 100, Nodes: 2000}

// mostListed is the largest count whose answers are named.
const mostListed = 4

// astray adds to f the answer that the search missed or counted wrongly, and as a lead the condition that cut it off.
func (q *inquiry) astray(f Finding) Finding {
	got, want := q.Failure.Got, q.Failure.Case.Want
	whole := got == value.Int(got.Int()) && want == value.Int(want.Int())
	weighted := q.rules.Goal == judge.Count && q.Spec.End.Answer.Text != ""
	if !slices.Contains([]judge.Goal{judge.Count, judge.Min, judge.Max}, q.rules.Goal) || !whole || weighted || q.Spec.Sealed {
		return f
	}
	var model, own *walk
	var tracing sync.WaitGroup
	tracing.Go(func() {
		model = walkOf(trace.Model(q.ctx, q.Tools, withBoundsMarked(q.Spec), q.Failure.Case.Args, walkLimits))
	})
	own = walkOf(trace.Learner(q.ctx, q.Tools, q.Spec, q.Files, q.Failure.Case.Args, walkLimits))
	if tracing.Wait(); model == nil {
		return f
	}
	if own != nil && (own.Result != got || !own.placed() || !model.distinct) {
		own = nil // it cannot be compared
	}
	var note string
	var missed []scene.Route
	if q.rules.Goal == judge.Count {
		note, missed = miscounted(model, own, got.Int(), want.Int())
	} else if note, missed = model.best(want); (q.rules.Goal == judge.Max) != (got.Int() < want.Int()) {
		missed = nil // the search did better than is allowed
		if own != nil {
			note = cmp.Or(trespass(model, own), note)
		}
	}
	if note != "" {
		f.Notes = append(f.Notes, prose.Printable(note))
	}
	if own == nil {
		return f
	}
	return q.cutOff(f, own, missed)
}

// boundMark stands in a trace for the reason of every bound, which a spec may leave out or share with another rule.
const boundMark = "kata:bound"

func withBoundsMarked(s *spec.Spec) *spec.Spec {
	marked := *s
	for _, rules := range []*[]spec.Rule{&marked.Choices.Stop, &marked.Choices.Skip} {
		*rules = slices.Clone(*rules)
		for i, rule := range *rules {
			if rule.Bound.Text != "" {
				(*rules)[i].Why = boundMark
			}
		}
	}
	return &marked
}

// miscounted names an answer that makes the difference, and returns all that were missed.
func miscounted(model, own *walk, got, want int) (note string, missed []scene.Route) {
	if len(model.answers) != want {
		return "", nil // some come from a memo
	}
	if own != nil && len(own.answers) == got {
		due, counted := model.routes(), own.routes()
		missed, extra := without(due, counted), without(counted, due)
		switch {
		case extra == nil && missed != nil:
			return fmt.Sprintf("One answer that you do not count is %s.", show(missed[0])), missed
		case missed == nil && extra != nil && slices.ContainsFunc(due, same(extra[0])):
			return fmt.Sprintf("Your search counts %s more than once.", show(extra[0])), nil
		case missed == nil && extra != nil:
			return fmt.Sprintf("Your search counts %s, which is no answer%s.", show(extra[0]), model.objection(extra[0])), nil
		}
	}
	var named []string
	for _, answer := range model.answers {
		named = append(named, model.name(answer))
	}
	if want == 0 || want > mostListed || slices.Contains(named, "") {
		return "", nil
	}
	return fmt.Sprintf("What should be counted: %s.", strings.Join(named, "; ")), nil
}

// trespass names the first route that the search follows, and that a rule of the model forbids.
func trespass(model, own *walk) string {
	for _, call := range own.steps {
		goesOn := slices.ContainsFunc(call.Children, func(s *trace.Step) bool {
			return s.Kind == trace.Call || s.Kind == trace.Answer || s.Kind == trace.Return && s.Value == own.Result
		})
		if !goesOn {
			continue // it may only have found out that it should not be here
		}
		if why := model.objection(own.route(call)); why != "" {
			return fmt.Sprintf("Your search goes on to %s, which the model turns away%s.", show(own.route(call)), why)
		}
	}
	return ""
}

// objection returns the rule by which the model leaves a route, as the end of a sentence, or "" if none does.
func (w *walk) objection(route scene.Route) string {
	if slices.ContainsFunc(w.steps, func(s *trace.Step) bool { return s.Kind == trace.Call && same(route)(w.route(s)) }) {
		return ""
	}
	skip := w.lastSkip(route)
	if skip == nil || skip.Why == boundMark {
		return "" // a bound only says that there is nothing better that way
	}
	if refused := w.refused(skip); refused != nil {
		return fmt.Sprintf(": at %s, %s", refused[len(refused)-1], skip.Why)
	}
	return ""
}

// best names an answer that is worth want, and returns the routes to all of those.
func (w *walk) best(want value.Value) (note string, routes []scene.Route) {
	for _, answer := range w.answers {
		if name := w.name(answer); answer.Value == want && name != "" && !w.recalls() {
			if note == "" {
				note = fmt.Sprintf("The best, %s, comes from %s.", want.Show(), name)
			}
			routes = append(routes, w.route(answer))
		}
	}
	return note, routes
}

// cutOff adds the condition that keeps the search from the missed routes, if it is the same for all.
func (q *inquiry) cutOff(f Finding, own *walk, missed []scene.Route) Finding {
	var first *trace.Step
	for _, route := range missed {
		skip := own.lastSkip(route)
		if skip == nil || first != nil && (skip.File != first.File || skip.Line != first.Line) {
			return f
		} else if first == nil {
			first = skip
		}
	}
	if first == nil {
		return f
	}
	moment := "turns back at " + show(own.route(first))
	if refused := own.refused(first); refused != nil {
		moment = "turns away " + show(refused)
	}
	if q.delegates(first) { // the fault is likelier in the function that it asks
		f.Notes = append(f.Notes, prose.Printable(fmt.Sprintf("On the way there, the condition on line %d %s.", first.Line, moment)))
		return f
	}
	f.At, f.Lead = judge.Place{File: q.code.Files[first.File].Name, Line: first.Line}, true
	f.Remark = prose.Printable(value.Cut("this "+moment, noteWidth))
	return f
}

// delegates reports whether the condition of a skip calls one of the learner's functions.
func (q *inquiry) delegates(skip *trace.Step) bool {
	for _, f := range slices.Concat(q.search.Funcs, q.search.Helpers) {
		i := slices.IndexFunc(f.Guards, func(g instrument.Guard) bool { return g.Why == skip.Why })
		if i >= 0 && source.Any(f.Guards[i].Cond, q.search.CallsOwn) {
			return true
		}
	}
	return false
}

func show(r scene.Route) string {
	const width = 60
	if len(r) == 0 {
		return "the empty choice"
	}
	return value.Cut("["+strings.Join(r, " ")+"]", width)
}

func same(a scene.Route) func(scene.Route) bool {
	return func(b scene.Route) bool { return slices.Equal(a, b) }
}

// without returns what is left of routes when each of others has been taken out once.
func without(routes, others []scene.Route) (left []scene.Route) {
	owed := map[string]int{}
	for _, r := range others {
		owed[fmt.Sprintf("%q", r)]++
	}
	for _, r := range routes {
		key := fmt.Sprintf("%q", r)
		if owed[key]--; owed[key] < 0 {
			left = append(left, r)
		}
	}
	return left
}
