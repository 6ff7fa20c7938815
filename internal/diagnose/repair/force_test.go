package repair_test

import (
	"slices"
	"testing"
	"time"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// switchedSearch returns the search for a solution that must fail, with its worker running.
func switchedSearch(t *testing.T, id, src string) *repair.Search {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	tools, files := build.New(), []source.File{{Name: "solution.go", Data: []byte(src)}}
	k, err := catalog.Open(kata.Files).Find(id)
	must(err)
	checker, err := check.New(t.Context(), tools, k)
	must(err)
	checker.Depth = check.ToVerdict
	result, err := checker.Check(t.Context(), files)
	must(err)
	must(checker.Explain(t.Context(), files, result.Failure))
	s, err := repair.New(t.Context(), repair.Subject{Spec: k.Spec, Tools: tools, Files: files, Cases: k.Spec.Suite(checker.Goldens.Cases), Failure: result.Failure})
	must(err)
	binary, err := tools.Worker(t.Context(), s.Packages()...)
	must(err)
	s.Bench.Worker = judge.NewProcess(t.Context(), binary.Path, time.Minute)
	t.Cleanup(func() {
		s.Bench.Worker.Close()
		binary.Remove()
	})
	return s
}

func TestForceFindsTheMomentThatCutsAnAnswerOff(t *testing.T) {
	t.Parallel()
	s := switchedSearch(t, "generate-parentheses", `package solution
func generateParenthesis(n int) (all []string) {
	var grow func(s string, open, shut int)
	grow = func(s string, open, shut int) {
		if len(s) == 2*n { all = append(all, s); return }
		if open < n { grow(s+"(", open+1, shut) }
		if shut < open && s != "(" { grow(s+")", open, shut+1) }
	}
	grow("", 0, 0)
	return all
}`)
	got, ok := s.Force()
	if !ok {
		t.Fatal("got no turning")
	}
	if line := s.Code.Fset.Position(got.Pos).Line; line != 7 || got.Gained != `"()"` || got.Verdict != trial.False || !slices.Equal(got.Values, []string{"0", "1", `"("`}) {
		t.Errorf(`got %+v on line %d, want line 7 false for 0, 1 and "(", and "()" gained`, got, line)
	}
}

func TestForceNamesNoneOfSeveralConditions(t *testing.T) {
	t.Parallel()
	s := switchedSearch(t, "combinations", `package solution
func combine(n, k int) (all [][]int) {
	var walk func(from int, path []int)
	walk = func(from int, path []int) {
		if len(path) == k { all = append(all, append([]int{}, path...)) }
		if len(path) >= k { return }
		for v := from; v <= n; v++ { if v > 0 { walk(v, append(path, v)) } }
	}
	walk(1, nil)
	return all
}`)
	if got, ok := s.Force(); ok {
		t.Errorf("got %+v, want none, as any condition on the way can keep a wrong answer out", got)
	}
}
