package grade

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade/class"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
)

// grader returns a Grader of n-queens that has only the examples, and moves to a folder that holds files.
func grader(t *testing.T, files map[string]string) Grader {
	t.Helper()
	k, err := catalog.Open(kata.Files).Find("n-queens")
	if err != nil {
		t.Fatal(err)
	}
	k.Spec.Examples = k.Spec.Examples[:1]
	k.Spec.Examples[0].Case = judge.Case{Args: `{"n":1}`, Want: `[["Q"]]`}
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return Grader{Checker: check.Checker{Spec: k.Spec, Tools: build.New(), Depth: check.ToVerdict}, Progress: func(Step) {}}
}

func queens(body string) string {
	return "func solveNQueens(n int) [][]string {\n" + body + "\nreturn [][]string{{\"Q\"}}\n}\n"
}

func grade(t *testing.T, g Grader, paths ...string) (rows []Row, lines []string) {
	t.Helper()
	students, err := class.Read(paths, "", []*spec.Spec{g.Checker.Spec})
	if err != nil {
		t.Fatal(err)
	}
	var works []class.Work
	for _, s := range students {
		works = append(works, s.Work(g.Checker.Spec))
	}
	rows, err = g.Grade(t.Context(), works)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range rows {
		lines = append(lines, fmt.Sprintf("%s %s: %s", r.File, r.Verdict, r.Message))
	}
	return rows, lines
}

func TestEveryPathGetsItsRow(t *testing.T) {
	shell := "import \"os/exec\"\n" + queens(`os.WriteFile("ran", nil, 0o666); _ = exec.Command`)
	g := grader(t, map[string]string{
		"ann.go": shell, "copy.go": shell, "bo/a.go": queens(""), "bo/b.go": "package p\n\nimport _ \"unsafe\"",
		"huge.go": strings.Repeat("\n", solution.MaxBytes+1), "work.zip": "PK\x03\x04\x00", "empty/notes.txt": "",
	})
	rows, got := grade(t, g, "./ann.go", "huge.go", "work.zip", "empty", "copy.go", "bo", "gone.go")
	want := []string{
		`./ann.go compile-error: ann.go:1:8: import "os/exec" is not allowed in a graded solution`,
		"huge.go unreadable: huge.go is larger than",
		"work.zip unreadable: work.zip is not Go source",
		"empty unreadable: empty holds no solution",
		`copy.go compile-error: copy.go:1:8: import "os/exec"`,
		`bo compile-error: b.go:3:10: import "unsafe"`,
		"gone.go unreadable: cannot read gone.go: ",
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("rows (-wanted starts +got):\n%s", cmp.Diff(want, got))
	}
	if _, err := os.Stat("ran"); err == nil {
		t.Error("a refused file was run")
	}

	data, err := json.Marshal(rows[5:])
	var reports []map[string]any
	if err := errors.Join(err, json.Unmarshal(data, &reports)); err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"n-queens bo compile-error b.go 3", "n-queens gone.go unreadable <nil> <nil>"} {
		r := reports[i]
		if got := fmt.Sprintf("%v %v %v %v %v", r["kata"], r["file"], r["verdict"], r["source"], r["line"]); got != want {
			t.Errorf("JSON has %q, want %q", got, want)
		}
	}
}

func TestCopiesRunOnceAndKeepTheirNames(t *testing.T) {
	crash := queens(`f, _ := os.OpenFile("runs", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666); f.WriteString("x"); panic("oh")`)
	names := []string{"a.go", "b & é.go", "c.go"}
	g := grader(t, map[string]string{names[0]: crash, names[1]: crash, "c/" + names[2]: crash})
	rows, _ := grade(t, g, names[0], names[1], "c")
	for i, r := range rows {
		if r.Cause != judge.Panic || r.Source != names[i] || r.Line != 2 || r.Input != `{"n":1}` {
			t.Errorf("%s: %s at %s:%d on %s, want a panic at %s:2 on n=1", r.File, r.Cause, r.Source, r.Line, r.Input, names[i])
		}
	}
	if runs, _ := os.ReadFile("runs"); len(runs) != 1 {
		t.Errorf("%d runs, want 1", len(runs))
	}
}

func TestAStallIsJudgedAgainAlone(t *testing.T) {
	g := grader(t, map[string]string{
		"once.go":   queens(`if os.Mkdir("stalled", 0o777) == nil { time.Sleep(time.Hour) }`),
		"always.go": queens(`time.Sleep(time.Hour)`),
	})
	g.Checker.Limit = 100 * time.Millisecond
	var again []string
	g.Progress = func(s Step) {
		if s.Alone {
			again = append(again, fmt.Sprintf("%d/%d %s", s.N, s.Total, s.Row.File))
		}
	}
	rows, lines := grade(t, g, "once.go", "always.go")
	if rows[0].Verdict != check.Pass || rows[1].Cause != judge.EndlessLoop {
		t.Errorf("got %q, want a pass and an endless loop", lines)
	}
	if diff := cmp.Diff([]string{"1/2 once.go", "2/2 always.go"}, again); diff != "" {
		t.Errorf("second round (-want +got):\n%s", diff)
	}
}

func TestOnlyAHangOnASmallCaseIsFinal(t *testing.T) {
	g := grader(t, nil)
	g.Checker.Goldens.Cases = []judge.Case{{Args: `{"n":4}`}, {Args: `{"n":6}`}, {Args: `{"n":9}`}}
	small, large, stall := judge.Case{Args: `{"n":1}`}, judge.Case{Args: `{"n":9}`}, judge.Reply{Kind: worker.Overtime}
	for _, test := range []struct {
		failure judge.Failure
		want    bool
	}{
		{judge.Failure{Cause: judge.EndlessLoop, Case: small, Reply: stall}, false},
		{judge.Failure{Cause: judge.EndlessLoop, Case: large, Reply: stall}, true},
		{judge.Failure{Cause: judge.TooSlow, Case: small, Reply: stall}, true},
		{judge.Failure{Cause: judge.Panic, Case: large}, false},
	} {
		if got := g.mayBeLoad(&test.failure); got != test.want {
			t.Errorf("mayBeLoad(%s on %s) = %v", test.failure.Cause, test.failure.Case.Args, got)
		}
	}
}

func TestCancelling(t *testing.T) {
	g := grader(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	g.Progress = func(Step) { steps++; cancel() }
	if _, err := g.Grade(ctx, slices.Repeat([]class.Work{{Err: class.ErrMissing}}, 1000)); !errors.Is(err, context.Canceled) || steps == 1000 {
		t.Errorf("error %v after %d steps, want an early end", err, steps)
	}
}
