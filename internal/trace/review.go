package trace

import (
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

// A Review is what the judge says of a traced solution. The zero Review says nothing.
type Review struct {
	Right    bool           // the answer to the trace's input is known to be
	Failure  *judge.Failure // on the trace's input
	Finding  *judge.Failure // of the whole check, whose case may be another; only where a diagnosis was asked for
	Withheld bool           // the learner is to find the cause and the line
}

// Failure returns how the traced run went wrong, or nil. The judge made a run of its own,
// whose verdict holds only if it had the same result: left-over state or chance can make them differ.
func (t *Trace) Failure() *judge.Failure {
	f := t.Review.Failure
	if t.Crash != nil || f == nil || !t.Rules.Same(judge.Case{Want: f.Got}, t.Result) {
		return t.Crash
	}
	return f
}

// markAnswers sets the answers that were recorded against the judge's verdict on the result.
func (t *Trace) markAnswers(tree *Tree) {
	f := t.Failure()
	if f == nil || t.Crash != nil {
		return
	}
	answers := slices.DeleteFunc(slices.Clone(tree.Steps), func(s *Step) bool { return s.Kind != Answer })
	var missing []value.Value
	if t.Rules.Goal == judge.All {
		missing = t.markEach(tree, answers, f)
	} else if t.Rules.Goal.Single() {
		missing = t.markOnly(tree, answers, f)
	} else {
		for _, s := range answers {
			if t.cannotBe(s.Value, f) {
				tree.fault(s, Wrong)
			}
		}
	}
	if !t.Truncated && t.AnswersShow() { // or the branch may have been taken unseen
		t.placeMissing(tree, missing)
	}
}

// cannotBe reports whether the right count or optimum rules an answer out. A sum, or a count above 0, does not tell which are too many.
func (t *Trace) cannotBe(answer value.Value, f *judge.Failure) bool {
	want := f.Case.Want
	if t.Rules.Goal == judge.Count {
		return want == "0" && t.Spec.End.Answer.Text == ""
	}
	whole := answer == value.Int(answer.Int()) && want == value.Int(want.Int())
	return whole && answer == f.Got && !t.Rules.Nothing(t.Input, answer) && (t.Rules.Goal == judge.Max) == (answer.Int() > want.Int())
}

// markEach marks the answers of a search for all, and returns the missing ones that were never recorded.
func (t *Trace) markEach(tree *Tree, answers []*Step, f *judge.Failure) []value.Value {
	key := t.Rules.Compare.CanonicalItem
	tally := func(answers []value.Value) map[value.Value]int {
		counts := map[value.Value]int{}
		for _, answer := range answers {
			counts[key(answer)]++
		}
		return counts
	}
	got, due, unexpected, repeated := tally(f.Got.Items()), tally(f.Case.Want.Items()), tally(f.Unexpected), tally(f.Repeated)
	recorded := map[value.Value]int{}
	alike := len(answers) == 0 // answers that are reworked on their way to the result tell nothing of it
	for _, s := range answers {
		k := key(s.Value)
		recorded[k]++
		alike = alike || got[k]+due[k] > 0
		switch n := recorded[k]; {
		case unexpected[k] > 0:
			tree.fault(s, Wrong)
		case repeated[k] > 0 && n > max(due[k], 1):
			tree.fault(s, Repeated)
		case got[k] < min(n, due[k]):
			tree.fault(s, Lost)
		}
	}
	return slices.DeleteFunc(slices.Clone(f.Missing), func(answer value.Value) bool {
		return !alike || recorded[key(answer)] >= due[key(answer)]
	})
}

// markOnly marks the answer of a search for one, and returns the one that is due if it recorded none.
func (t *Trace) markOnly(tree *Tree, answers []*Step, f *judge.Failure) []value.Value {
	nothing := t.Rules.Nothing(t.Input, f.Got)
	for _, s := range answers {
		switch {
		case !nothing && (s.Value == f.Got || t.Rules.Goal == judge.Exists):
			tree.fault(s, Wrong)
		case s.Value == f.Case.Want:
			tree.fault(s, Lost)
		}
	}
	if len(answers) == 0 && nothing && t.Rules.Goal == judge.First && f.Case.Want != "" {
		return []value.Value{f.Case.Want}
	}
	return nil
}

// fault marks an answer, and the call that recorded it by the first such.
func (tree *Tree) fault(answer *Step, mark Mark) {
	answer.Mark = mark
	if call := tree.callOf(answer); call.Mark == Answered {
		call.Mark = mark
	}
}

// FirstWrong returns the step at which the mistake first shows. It is nil where
// that is only the end of the run: the crash, or a wrong result that no step explains.
func (t *Trace) FirstWrong(tree *Tree) *Step {
	var signs []func(*Step) bool // the most telling first
	if f := t.Review.Finding; f != nil && f.Cause == judge.MissingUndo {
		signs = append(signs,
			func(s *Step) bool { return slices.Contains(s.Left, f.Variable) },
			func(s *Step) bool { return s.Mark == NotRestored })
	}
	signs = append(signs, func(s *Step) bool {
		return s.Kind == Answer && s.Mark != Plain || s.Kind == Return && tree.callOf(s).Missing != nil
	})
	for _, shows := range signs {
		if i := slices.IndexFunc(tree.Steps, shows); i >= 0 {
			return tree.Steps[i]
		}
	}
	return nil
}
