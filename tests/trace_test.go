package tests

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"testing"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/sweep"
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
	var subjects []subject
	for _, group := range []string{"right", "wrong"} {
		for _, file := range learnerFiles(t, group) {
			k, err := katas.Find(path.Dir(file))
			if err != nil {
				t.Fatal(err)
			}
			files, err := solution.Read(path.Join(learnersDir, group, file))
			if err != nil {
				t.Fatal(err)
			}
			subjects = append(subjects, subject{path.Join(group, file), k.Spec, files})
		}
	}
	compareTraces(t, tools, sweep.Sample(subjects, 6))
}

func TestReferencesTraceAsTheyRun(t *testing.T) {
	katas, err := catalog.Open().All()
	if err != nil {
		t.Fatal(err)
	}
	var subjects []subject
	for _, k := range katas {
		reference, _ := k.Reference()
		subjects = append(subjects, subject{k.Spec.ID, k.Spec, []source.File{{Name: "solution.go", Data: reference}}})
	}
	compareTraces(t, build.New(), sweep.Sample(subjects, 4))
}

type subject struct {
	name  string
	spec  *spec.Spec
	files []source.File
}

// compareTraces runs each subject on its kata's first example, with probes and without.
func compareTraces(t *testing.T, tools *build.Toolchain, subjects []subject) {
	plain := buildPlain(t, tools, subjects)
	for _, s := range subjects {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			args := s.spec.Examples[0].Args
			traced, err := trace.Learner(t.Context(), tools, s.spec, s.files, args, trace.DefaultLimits)
			if slices.Contains(treeless, s.name) {
				if _, ok := errors.AsType[*trace.NoTree](err); !ok {
					t.Errorf("got error %v, want no tree", err)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			checkNesting(t, traced)
			switch got, crash := runPlain(t, plain, s, args); {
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

// buildPlain puts all subjects into one worker, each under its name, since linking is most of a build.
func buildPlain(t *testing.T, tools *build.Toolchain, subjects []subject) *build.Binary {
	t.Helper()
	var all []build.Package
	for i, s := range subjects {
		pkgs, err := solution.Prepare(s.spec, s.files)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, build.Package{Path: fmt.Sprint(solution.Path, i), Files: pkgs[0].Files, Serve: map[string]string{s.name: s.spec.Signature.Name}})
	}
	binary, err := tools.Worker(t.Context(), all...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(binary.Remove)
	return binary
}

func runPlain(t *testing.T, binary *build.Binary, s subject, args value.Value) (value.Value, *judge.Failure) {
	t.Helper()
	worker := judge.NewProcess(t.Context(), binary.Path, judge.DefaultLimit)
	defer worker.Close()
	rules := s.spec.Rules()
	reply, err := worker.Call(s.name, rules.Arguments(args)...)
	if err != nil {
		t.Fatal(err)
	}
	if reply.OK() {
		return rules.Answer(reply.Value), nil
	}
	crash, err := (&judge.Session{Rules: rules, Limit: judge.DefaultLimit}).Verdict(judge.Case{Args: args}, reply)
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
