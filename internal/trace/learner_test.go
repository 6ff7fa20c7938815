package trace_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

var updateStyles = flag.Bool("update-styles", false, "rewrite the events in testdata/styles")

func specOf(t testing.TB, id string) *spec.Spec {
	t.Helper()
	k, err := catalog.Open(kata.Files).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return k.Spec
}

// A style's first line is a kata and an input. Its last file holds the events, and the others the solution.
func TestLearnerStyles(t *testing.T) {
	paths, _ := filepath.Glob("testdata/styles/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no styles")
	}
	tools := build.New()
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			head := strings.Fields(string(archive.Comment))
			var files []source.File
			for _, f := range archive.Files[:len(archive.Files)-1] {
				files = append(files, source.File{Name: f.Name, Data: f.Data})
			}
			got := describe(trace.Learner(t.Context(), tools, specOf(t, head[0]), files, value.Value(head[1]), trace.Limits{Depth: 4, Nodes: 12}))
			want := &archive.Files[len(archive.Files)-1]
			if *updateStyles {
				want.Data = []byte(got)
				if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(string(want.Data), got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func describe(t *trace.Trace, err error) string {
	if err != nil {
		return fmt.Sprintf("%T: %v\n", err, err)
	}
	var b strings.Builder
	for _, e := range t.Events {
		text := fmt.Sprintln(e.Kind, fmt.Sprintf("%d:%d", e.File, e.Line), e.Func, e.Args, e.Why, e.Choice, e.Value)
		if e.Changed != "" {
			text += "state " + string(e.Changed)
		}
		fmt.Fprintln(&b, strings.Repeat("  ", e.Depth)+strings.Join(strings.Fields(text), " "))
	}
	if t.Crash != nil {
		fmt.Fprintf(&b, "%s at line %d\n", t.Crash.Cause, t.Crash.At.Line)
	} else {
		fmt.Fprintf(&b, "%s in %d calls; path %q\n", t.Result, t.Calls, t.Path)
	}
	return b.String()
}

var queens = []source.File{{Name: "solution.go", Data: []byte(`func totalNQueens(n int) (count int) {
	var place func(row, cols, left, right int)
	place = func(row, cols, left, right int) {
		if row == n {
			count += 1 / min(n-1, 1)
			return
		}
		for c := range n {
			if bit := 1 << c; (cols|left|right)&bit == 0 {
				place(row+1, cols|bit, (left|bit)<<1, (right|bit)>>1)
			}
		}
	}
	place(0, 0, 0, 0)
	return
}`)}}

func TestLearnerCounts(t *testing.T) {
	t.Parallel()
	s, tools := specOf(t, "n-queens-ii"), build.New()
	cut, err := trace.Learner(t.Context(), tools, s, queens, `{"n":8}`, trace.Limits{Depth: 3, Nodes: 10})
	if err != nil || cut.Calls != 2057 || cut.Answers != 92 || !cut.Truncated || cut.Result != "92" {
		t.Errorf("a cut trace is %+v, %v; want 92 in 2057 calls", cut, err)
	}
}

// Twelve queens make 856,189 calls, nearly all past the limits. Each run includes a build.
func BenchmarkLearner(b *testing.B) {
	s, tools := specOf(b, "n-queens-ii"), build.New()
	for b.Loop() {
		if _, err := trace.Learner(b.Context(), tools, s, queens, `{"n":12}`, trace.Limits{Depth: 100, Nodes: 10}); err != nil {
			b.Fatal(err)
		}
	}
}
