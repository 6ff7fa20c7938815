package verify_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/verify"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

var tools = build.New()

// load returns a test spec of another package, with text replaced, and no goldens.
func load(t *testing.T, pkg, id string, edits ...string) verify.Kata {
	t.Helper()
	data, err := os.ReadFile("../../" + pkg + "/testdata/" + id + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load(id+".yaml", []byte(strings.NewReplacer(edits...).Replace(string(data))))
	if err != nil {
		t.Fatal(err)
	}
	return verify.Kata{Spec: s}
}

func run(t *testing.T, k verify.Kata) verify.Report {
	t.Helper()
	report, err := verify.Run(t.Context(), tools, k, golden.Seed)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantProblem(t *testing.T, report verify.Report, want string) {
	t.Helper()
	if problems := strings.Join(report.Problems, "\n"); report.OK || !strings.Contains(problems, want) {
		t.Errorf("ok is %v with the problems %q; want one with %q", report.OK, problems, want)
	}
}

func TestMutantsOfPermutations(t *testing.T) {
	k := load(t, "spec", "permutations")
	var err error
	if k.Goldens, err = golden.Choose(t.Context(), tools, k.Spec, nil, golden.Seed); err != nil {
		t.Fatal(err)
	}
	report := run(t, k)
	got := map[string]verify.Status{}
	for _, o := range report.Details {
		if slices.ContainsFunc(gen.Mutants(k.Spec), func(m gen.Mutant) bool { return m.Name == o.Name }) || o.Name == "greedy" || o.Name == gen.NarrowStrategy {
			got[o.Name] = o.Status
		}
	}
	want := map[string]verify.Status{
		"copy": verify.Caught, "undo-1": verify.Caught, "undo-2": verify.Caught, "rule-1": verify.Caught,
		"end-1": verify.Caught, "global": verify.Caught,
		"greedy": verify.Caught, gen.NarrowStrategy: verify.Harmless,
		"return": verify.Harmless, // every number is used, so the loop chooses none
	}
	if diff := cmp.Diff(want, got); diff != "" || !report.OK {
		t.Errorf("problems %q; mutants (-want +got):\n%s", report.Problems, diff)
	}
}

func TestACountPast32BitsCatchesTheNarrowStrategy(t *testing.T) {
	s, err := spec.Load("stairs.yaml", []byte(`format: 1
id: stairs
title: Stairs
statement: Count the ways up, one or two steps at a time.
signature: func stairs(n int) int
goal: count
path: {about: the step reached, params: at int, start: 0}
memo: {about: the step, key: at}
choices: {about: the strides, each: "stride := 1; stride <= min(2, n-at); stride++", next: at + stride}
end: {about: the top, when: at == n}
inputs: {n: {values: [1, 50]}}
examples: [{args: {n: 50}, want: 20365011074}]
`))
	if err != nil {
		t.Fatal(err)
	}
	details := run(t, verify.Kata{Spec: s}).Details
	if !slices.ContainsFunc(details, func(o verify.Outcome) bool { return o.Name == gen.NarrowStrategy && o.Status == verify.Caught }) {
		t.Errorf("got %+v, want %s caught", details, gen.NarrowStrategy)
	}
}

func TestWeakGoldensMiss(t *testing.T) {
	k := load(t, "spec", "path-sum-ii")
	k.Spec.Examples = k.Spec.Examples[1:] // an input with no answer
	report := run(t, k)
	wantProblem(t, report, "the suite misses a mistake (the answer is recorded without a copy); add to cases: {")
	if report.Mutants.Missed == 0 {
		t.Errorf("got %+v, want some missed", report.Mutants)
	}
	if !slices.ContainsFunc(report.Details, func(o verify.Outcome) bool { return o.Name == "first-success" && o.Status == verify.Missed }) {
		t.Errorf("got %+v, want the strategy first-success missed", report.Details)
	}
	if report.Slips.Missed == 0 {
		t.Errorf("got %+v, want some slips missed", report.Slips)
	}
}

// On the one case, a search with no rule is far larger than the model's, and the answer is held only as a digest.
func TestALargeCaseCatchesWhatItFails(t *testing.T) {
	k := load(t, "spec", "permutations")
	m, err := model.Build(t.Context(), tools, k.Spec)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	large, err := m.Solve(`{"nums":[9,8,7,6,5,4,3]}`)
	if err != nil {
		t.Fatal(err)
	}
	k.Spec.Examples, k.Goldens.Cases = nil, []judge.Case{k.Spec.Rules().Condense(large)}
	details := run(t, k).Details
	for _, name := range []string{"copy", "rule-1"} {
		if o := details[slices.IndexFunc(details, func(o verify.Outcome) bool { return o.Name == name })]; o.Status != verify.Caught || o.Input != large.Args {
			t.Errorf("got %+v, want it caught by %s", o, large.Args)
		}
	}
}

func TestValidThatCannotFail(t *testing.T) {
	k := load(t, "app/check", "leaf", "valid: |\n", "valid: |\n  if root != nil {\n      return nil\n  }\n")
	wantProblem(t, run(t, k), "valid accepts all of")
}

func TestWrongReferenceAndStaleGoldens(t *testing.T) {
	k := load(t, "spec", "n-queens", "[1, 9]", "[1, 5]")
	k.Reference = []source.File{{Name: "mine.go", Data: []byte("package p\nfunc solveNQueens(n int) [][]string { return nil }")}}
	k.Goldens.Cases = []judge.Case{{Args: `{"n":5}`, Want: "[]"}}
	report := run(t, k)
	wantProblem(t, report, "the reference and the model disagree")
	wantProblem(t, report, "the level worked gets the verdict fail")
}
