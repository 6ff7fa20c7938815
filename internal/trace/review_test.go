package trace_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/trace"
)

// judged makes a trace from words: "(PATH" is a call, ")" its return, and "!ANSWER" records one.
func judged(goal judge.Goal, compare judge.Comparison, search string, got, want value.Value) *trace.Trace {
	t := &trace.Trace{Spec: new(spec.Spec), Rules: judge.Rules{Goal: goal, Compare: compare}, Input: "{}", Result: got}
	depth := 0
	for word := range strings.FieldsSeq(search) {
		switch rest := value.Value(word[1:]); word[0] {
		case '(':
			t.Events = append(t.Events, trace.Event{Kind: trace.Call, Depth: depth, Args: `{"nums":[1,2,3],"p":` + rest + "}"})
			depth++
		case ')':
			depth--
			t.Events = append(t.Events, trace.Event{Kind: trace.Return, Depth: depth})
		case '!':
			t.Events = append(t.Events, trace.Event{Kind: trace.Answer, Depth: depth - 1, Value: rest})
		}
	}
	t.Review.Failure = t.Rules.Symptom(judge.Case{Args: t.Input, Want: want}, got)
	return t
}

// faults lists the marked answers, and each missing one after the path that it hangs on.
func faults(tree *trace.Tree) string {
	var found []string
	for _, s := range append(slices.Clone(tree.Steps), tree.Root) {
		if s.Kind == trace.Answer && s.Mark != trace.Plain {
			found = append(found, fmt.Sprintf("%s %s", s.Mark, string(s.Value)))
		}
		for _, answer := range s.Missing {
			found = append(found, string(s.Args.Field("p")+"?"+answer))
		}
	}
	return strings.Join(found, ", ")
}

func TestAnswersAreMarkedByTheVerdict(t *testing.T) {
	all := func(search string, got, want value.Value) *trace.Trace {
		return judged(judge.All, judge.AnyOrder, search, got, want)
	}
	sets := func(search string, got, want value.Value) *trace.Trace {
		return judged(judge.All, judge.AnyOrderDeep, search, got, want)
	}
	cut := all(`([] ([1] ![1] ) )`, `[[1]]`, `[[1],[2]]`)
	cut.Truncated = true
	otherRun := all(`([] ([1] ![1] ) )`, `[[1]]`, `[[2]]`)
	otherRun.Result = `[[2]]`

	for _, test := range []struct {
		name  string
		trace *trace.Trace
		want  string
	}{
		{"wrong", all(`([] ([1] ![1] ) ([2] ![2] ) )`, `[[1],[2]]`, `[[1]]`), "wrong [2]"},
		{"a set comes again in another order", sets(`([] ([1,2] ![1,2] ) ([2,1] ![2,1] ) )`, `[[1,2],[2,1]]`, `[[1,2]]`), "repeated [2,1]"},
		{"due twice", all(`([] ![1] ![1] ![1] )`, `[[1],[1],[1]]`, `[[1],[1]]`), "repeated [1]"},
		{"overwritten is not untaken", all(`([] ([1] ![1] ) ([2] ![2] ) )`, `[[2],[2]]`, `[[1],[2]]`), "lost [1]"},
		{"lost twice", all(`([] ![1] ![1] )`, `[]`, `[[1]]`), "lost [1], lost [1]"},
		{"due twice, and not below the call that has it", all(`([] ([1] ![1,2] ) )`, `[[1,2]]`, `[[1,2],[1,2]]`), "[]?[1,2]"},
		{"the longest start", all(`([] ([1] ([1,2] ![1,2] ) ) ([2] ) )`, `[[1,2]]`, `[[1,2],[2,1],[3,1]]`), "[]?[3,1], [2]?[2,1]"},
		{"a set, not below a call that has passed a part of it",
			sets(`([] ([3] ([3,4] ![3,4] ) ) ([1] ([1,2] ([1,2,3] ![1,2,3] ) ) ) )`, `[[3,4],[1,2,3]]`, `[[3,4],[1,2,3],[4,3,1]]`), "[1]?[4,3,1]"},
		{"a call that chooses for itself", sets(`([] ![1] ([1] ![1,2] ) )`, `[[1],[1,2]]`, `[[1],[1,2],[1,3]]`), "[]?[1,3]"},
		{"swaps", all(`([1,2,3] ([1,2,3] ) ([2,1,3] ([2,1,3] ![2,1,3] ) ) )`, `[[2,1,3]]`, `[[2,1,3],[2,3,1]]`), "[2,1,3]?[2,3,1]"},
		{"joined pieces", all(`([] (["1"] (["1","2"] ) ) (["12"] ) )`, `[]`, `["1.2.3"]`), `["1","2"]?"1.2.3"`},
		{"a string", all(`("" ("a" ("ab" !"ab" ) ) )`, `["ab"]`, `["ab","ac"]`), `"a"?"ac"`},
		{"several searches", all(`([1] ![1] ) ([2] ![2] )`, `[[1],[2]]`, `[[1],[2],[3]]`), "?[3]"},
		{"answers that are reworked later", all(`([] ([0] ![0] ) )`, `["a"]`, `["a","b"]`), ""},
		{"the branch may be beyond a cut", cut, ""},
		{"the verdict is of another run", otherRun, ""},
		{"the one answer is wrong", judged(judge.First, judge.Exact, `([] ([1] ![1] ) )`, `[1]`, `[2]`), "wrong [1]"},
		{"a count where none is due", judged(judge.Count, judge.Exact, `([] ([1] !1 ) )`, `1`, `0`), "wrong 1"},
		{"a count that is too high", judged(judge.Count, judge.Exact, `([] ([1] !1 ) ([2] !1 ) )`, `2`, `1`), ""},
		{"better than the best", judged(judge.Max, judge.Exact, `([] ([1] !1 ) ([2] !2 ) )`, `2`, `1`), "wrong 2"},
		{"short of the best", judged(judge.Min, judge.Exact, `([] ([1] !3 ) )`, `3`, `1`), ""},
		{"the one answer is missing", judged(judge.First, judge.Exact, `([] ([1] ) ([2] ) )`, `[]`, `[2,1]`), "[2]?[2,1]"},
	} {
		if got := faults(test.trace.Tree()); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestFirstWrongFollowsTheCause(t *testing.T) {
	tr := judged(judge.All, judge.AnyOrder, `([] ([1] ) ([2] ) ([3] ![3] ) )`, `[[3]]`, `[]`)
	tr.Events[0].Changed, tr.Events[2].Changed, tr.Events[4].Changed = `{"calls":0,"seen":0}`, `{"calls":1}`, `{"seen":1}`
	if got := tr.FirstWrong(tr.Tree()).Index; got != 6 {
		t.Errorf("with no diagnosis it is step %d, want the wrong answer", got)
	}
	tr.Review.Finding = &judge.Failure{Cause: judge.MissingUndo, Variable: "seen"}
	if got := tr.FirstWrong(tr.Tree()).Index; got != 4 {
		t.Errorf("for a missing undo it is step %d, want the first return that leaves seen changed", got)
	}
}
