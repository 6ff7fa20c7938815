package coach

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
)

const (
	suiteFile  = "permutations/solution_test.go"
	casesFile  = "permutations/testdata/cases.json"
	answerFile = "permutations/" + workspace.SolutionFile
	judgeFile  = ".kata/judge/internal/judge/compare.go"

	noAnswers = "package solution\r\n\r\nfunc permute(nums []int) [][]int {return nil} // mine\r\n"
)

func (c *candidate) permutations() (*catalog.Kata, judge.Goldens) {
	k := c.katas("permutations")[0]
	goldens, err := k.Goldens(c.t.Context(), c.Tools)
	c.must(err)
	return k, goldens
}

func (c *candidate) read(name string) string {
	data, err := os.ReadFile(filepath.Join(c.Workspace.Root, name))
	c.must(err)
	return string(data)
}

func (c *candidate) write(name, text string) {
	c.must(os.WriteFile(filepath.Join(c.Workspace.Root, name), []byte(text), 0o666))
}

func (c *candidate) checkGives(want check.Verdict) {
	c.t.Helper()
	k, goldens := c.permutations()
	r, err := c.Check(c.t.Context(), k, check.Checker{Spec: k.Spec, Goldens: goldens, Tools: c.Tools, Depth: check.ToVerdict})
	c.must(err)
	if r.Verdict != want {
		c.t.Errorf("got the verdict %s, want %s", r.Verdict, want)
	}
}

// install writes an exercise as another release would have: with another suite, and one more file.
func (c *candidate) install(e *Exercise) {
	i := slices.IndexFunc(e.files, func(f source.File) bool { return f.Name == filepath.Base(suiteFile) })
	e.files[i].Data = []byte("package solution_test // outdated\n")
	e.files = append(e.files, source.File{Name: "retired_test.go", Data: e.files[i].Data})
	_, err := e.Write(c.Workspace, false)
	c.must(err)
	c.write(answerFile, noAnswers)
}

func TestCheckUpgradesAllButTheSolution(t *testing.T) {
	current, c := newCandidate(t), newCandidate(t)
	k, goldens := c.permutations()
	_, err := current.Start(t.Context(), k, spec.Blank, false)
	c.must(err)

	goldens.Cases = goldens.Cases[:3]
	old, err := newExercise(k, spec.Blank, goldens, 0)
	c.must(err)
	c.install(old)
	for _, when := range []string{"with an outdated suite", "with a current suite"} {
		c.write(judgeFile, "package judge // outdated\n")
		c.write(".kata/go-cmp/go.mod", "")
		c.checkGives(check.Fail)
		for _, name := range []string{suiteFile, casesFile, judgeFile, ".kata/go-cmp/go.mod"} {
			if c.read(name) != current.read(name) {
				t.Errorf("%s, %s was not brought up to date", when, name)
			}
		}
		if got := c.read(answerFile); got != noAnswers {
			t.Errorf("%s, the solution became %q", when, got)
		}
	}
	if _, err := os.Stat(filepath.Join(c.Workspace.Dir(k.Spec.ID), "retired_test.go")); !os.IsNotExist(err) {
		t.Errorf("a file that is no longer generated: got %v, want it gone", err)
	}
}

func TestCheckKeepsTheCasesOfAHandOut(t *testing.T) {
	c := newCandidate(t)
	k, seeded := c.permutations()
	seeded.Cases = seeded.Cases[1:] // as another seed gives other cases, but with no model to build
	handOut, err := HandOut(k, spec.Blank, seeded, golden.Seed)
	c.must(err)
	c.install(handOut)
	given := c.read(casesFile)

	c.checkGives(check.Fail)
	if c.read(casesFile) != given {
		t.Error("the cases were replaced")
	}
	if strings.Contains(c.read(suiteFile), "outdated") {
		t.Error("the suite was not brought up to date")
	}
}

func TestTheWorkedTextIsALookOnlyWhereNoHolesLeadToIt(t *testing.T) {
	for level, want := range map[spec.Level]practice.Grade{spec.Guided: practice.Clean, spec.Frame: practice.Clean, spec.Blank: practice.Helped} {
		c := newCandidate(t)
		k, goldens := c.permutations()
		_, err := c.Start(t.Context(), k, level, false)
		c.must(err)
		worked, err := skeleton(k, spec.Worked, goldens, 0)
		c.must(err)
		c.write(answerFile, string(worked))
		c.checkGives(check.Pass)
		if got := c.Outcome(k).Attempt.Grade(); got != want {
			t.Errorf("at %s the pass is %s, want %s", level, got, want)
		}
	}
}

func TestUnwritableLogChangesNoVerdict(t *testing.T) {
	c := newCandidate(t)
	var warnings []string
	c.Warn = func(message string) { warnings = append(warnings, message) }
	warned := func(step string) {
		t.Helper()
		if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, "not recorded") }) {
			t.Errorf("%s gave the warnings %q, want one that nothing was recorded", step, warnings)
		}
		warnings = nil
	}
	// A folder in its place stops even a user whom permissions do not.
	c.must(os.MkdirAll(c.Workspace.LogFile(), 0o777))

	k, _ := c.permutations()
	_, err := c.Start(t.Context(), k, spec.Blank, false)
	c.must(err)
	warned("starting")

	c.write(answerFile, noAnswers)
	c.checkGives(check.Fail)
	warned("a failure")

	reference, _ := k.Reference()
	c.write(answerFile, string(reference))
	c.checkGives(check.Pass)
	warned("a pass")
}
