package tests

import (
	"errors"
	"path"
	"slices"
	"testing"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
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
	katas, tools := catalog.Open(), build.New()
	for _, group := range []string{"right", "wrong"} {
		for _, file := range learnerFiles(t, group) {
			name := path.Join(group, file)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				k, err := katas.Find(path.Dir(file))
				if err != nil {
					t.Fatal(err)
				}
				files, err := solution.Read(path.Join(learnersDir, name))
				if err != nil {
					t.Fatal(err)
				}
				args := k.Spec.Examples[0].Args
				traced, err := trace.Learner(t.Context(), tools, k.Spec, files, args, trace.DefaultLimits)
				if _, none := errors.AsType[*trace.NoTree](err); none != slices.Contains(treeless, name) || err != nil && !none {
					t.Fatalf("unexpected outcome; error: %v", err)
				} else if none {
					return
				}
				checkNesting(t, traced)
				got, crash := runPlain(t, tools, k.Spec, files, args)
				if crash != nil || traced.Crash != nil {
					if crash == nil || traced.Crash == nil || crash.Cause != traced.Crash.Cause || crash.Cause == judge.Panic && crash.At.Line != traced.Crash.At.Line {
						t.Errorf("traced, it fails with %+v; plain, with %+v", traced.Crash, crash)
					}
				} else if !traced.Rules.Same(judge.Case{Args: args, Want: got}, traced.Result) {
					t.Errorf("traced, it gives %s; plain, %s", traced.Result, got)
				}
			})
		}
	}
}

// A reference's plain answers are pinned by its own suite, so the example's answer stands for them.
func TestReferencesTraceWithTheirAnswers(t *testing.T) {
	katas, err := catalog.Open().All()
	if err != nil {
		t.Fatal(err)
	}
	tools := build.New()
	for _, k := range katas {
		t.Run(k.Spec.ID, func(t *testing.T) {
			t.Parallel()
			reference, _ := k.Reference()
			files, example := []source.File{{Name: "solution.go", Data: reference}}, k.Spec.Examples[0].Case
			traced, err := trace.Learner(t.Context(), tools, k.Spec, files, example.Args, trace.DefaultLimits)
			if err != nil {
				t.Fatal(err)
			}
			checkNesting(t, traced)
			if traced.Rules.Compare == judge.AnyValid {
				example.Want, _ = runPlain(t, tools, k.Spec, files, example.Args)
			}
			if traced.Crash != nil || traced.Result != example.Want && !traced.Rules.Same(example, traced.Result) {
				t.Errorf("traced, it gives %s (crash: %+v), want %s", traced.Result, traced.Crash, example.Want)
			}
		})
	}
}

func runPlain(t *testing.T, tools *build.Toolchain, s *spec.Spec, files []source.File, args value.Value) (value.Value, *judge.Failure) {
	t.Helper()
	pkgs, err := solution.Prepare(s, files)
	if err != nil {
		t.Fatal(err)
	}
	binary, err := tools.Worker(t.Context(), pkgs[0])
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Remove()
	worker := judge.NewProcess(t.Context(), binary.Path, judge.DefaultLimit)
	defer worker.Close()
	reply, err := worker.Call(judge.SolveFunc, s.Rules().Arguments(args)...)
	if err != nil {
		t.Fatal(err)
	}
	if reply.OK() {
		return s.Rules().Answer(reply.Value), nil
	}
	crash, err := (&judge.Session{Rules: s.Rules(), Limit: judge.DefaultLimit}).Verdict(judge.Case{Args: args}, reply)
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
