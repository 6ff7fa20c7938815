package tests

import (
	"errors"
	"slices"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

// treeless are the learners' files that use no recursion, or use goroutines.
var treeless = []string{
	"right/combination-sum/dp_table.go",
	"right/letter-combinations-of-a-phone-number/mixed_radix.go",
	"right/n-queens/explicit_stack_with_main.go",
	"right/permutations-ii/next_permutation.go",
	"right/permutations/heap_iterative.go",
	"right/restore-ip-addresses/netip_loops.go",
	"wrong/subsets/growing_bound.go",
}

func TestLearnersTraceAsTheyRun(t *testing.T) {
	t.Parallel()
	var subjects []subject
	for _, e := range readCorpus(t, "learners").entries {
		subjects = append(subjects, e.subject)
	}
	compareTraces(t, subjects)
}

func TestReferencesTraceAsTheyRun(t *testing.T) {
	t.Parallel()
	var subjects []subject
	for _, k := range builtInKatas(t) {
		subjects = append(subjects, referenceOf(t, k))
	}
	compareTraces(t, subjects)
}

// compareTraces runs each subject on its kata's first example, with probes and without.
func compareTraces(t *testing.T, subjects []subject) {
	for _, s := range subjects {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			args := s.kata.Spec.Examples[0].Args
			traced, err := trace.Learner(t.Context(), tools, s.kata.Spec, s.files, args, trace.DefaultLimits)
			if _, noTree := errors.AsType[*trace.NoTree](err); noTree != slices.Contains(treeless, s.name) || err != nil && !noTree {
				t.Fatalf("got error %v; only the treeless files have no tree", err)
			} else if noTree {
				return
			}
			checkNesting(t, traced)
			switch got, crash := runPlain(t, s.session(t, shortLimit), args); {
			case crash == nil && traced.Crash == nil:
				// Order may be left to a map, so the kata's comparison decides.
				if got != traced.Result && !traced.Rules.Same(judge.Case{Args: args, Want: got}, traced.Result) {
					t.Errorf("traced, it gives %s; plain, %s", traced.Result, got)
				}
			case crash == nil || traced.Crash == nil || crash.Cause != traced.Crash.Cause:
				t.Errorf("traced, it fails with %+v; plain, with %+v", traced.Crash, crash)
			}
		})
	}
}

func TestAnEndlessContinueGivesASmallTrace(t *testing.T) {
	t.Parallel()
	const endless = `func permute(nums []int) [][]int {
	for i := 0; i < len(nums); {
		if nums[i] == 1 {
			continue
		}
		permute(nums[1:])
	}
	return nil
}`
	files := []source.File{{Name: "mine.go", Data: []byte(endless)}}
	traced, err := trace.Learner(t.Context(), tools, findKata(t, "permutations").Spec, files, `{"nums":[1]}`, trace.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	why := []string{"The trace is cut where a loop made over 1000 skips or answers in a row."}
	if traced.Shown(trace.Skip) != 1000 || !slices.Equal(traced.WhyCut(), why) || traced.Crash == nil || traced.Crash.Cause != judge.EndlessLoop {
		t.Errorf("%d skips, %q, crash %+v; want 1000, %q and an endless loop", traced.Shown(trace.Skip), traced.WhyCut(), traced.Crash, why)
	}
}

func runPlain(t *testing.T, session *judge.Session, args value.Value) (value.Value, *judge.Failure) {
	t.Helper()
	reply, err := session.Caller.Call(judge.SolveFunc, session.Rules.Arguments(args)...)
	if err != nil {
		t.Fatal(err)
	}
	if reply.OK() {
		return session.Rules.Answer(reply.Value), nil
	}
	crash, err := session.Verdict(judge.Case{Args: args}, reply)
	if err != nil {
		t.Fatal(err)
	}
	return "", crash
}

// checkNesting checks that the events form a tree, which only a crash leaves open.
func checkNesting(t *testing.T, traced *trace.Trace) {
	t.Helper()
	open := 0
	for i, e := range traced.Events {
		if e.Kind == trace.Call {
			open++
		}
		if e.Depth != max(open-1, 0) {
			t.Fatalf("event %d, %+v, comes with %d calls open", i, e, open)
		}
		if e.Kind == trace.Return {
			open--
		}
	}
	if len(traced.Events) == 0 || open != 0 && traced.Crash == nil {
		t.Errorf("%d events leave %d calls open", len(traced.Events), open)
	}
}
