package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kata/kata"
	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
)

func TestExtendedModuleIsKept(t *testing.T) {
	w := initAt(t, t.TempDir())
	fresh := readTree(t, w.Root)

	extended := tree{
		"go.mod": fresh["go.mod"] + "\n\n// mine\nrequire    example.com/lib v1.2.3\n",
		"go.sum": "example.com/lib v1.2.3 h1:x=\n",
	}
	extended.write(t, w.Root)
	want := readTree(t, w.Root)
	wantTree(t, initAt(t, w.Root).Root, want)

	// As go mod tidy leaves a workspace that has no exercise yet.
	tree{
		"go.mod": "module " + gen.Module + "\ngo 1.99\n// mine\nrequire example.com/lib v1.2.3\nrequire " + cmpModule + " v0.99.0\n",
		"go.sum": "example.com/lib v1.2.3 h1:x=\n",
	}.write(t, w.Root)
	got := readTree(t, initAt(t, w.Root).Root)
	for _, part := range []string{"go 1.99\n", "// mine\n", "example.com/lib v1.2.3", cmpModule + " v0.99.0", "kata v0.0.0", "=> ./.kata/judge"} {
		if !strings.Contains(got["go.mod"], part) {
			t.Errorf("go.mod lacks %q:\n%s", part, got["go.mod"])
		}
	}
	if got["go.sum"] != extended["go.sum"] {
		t.Errorf("go.sum is\n%s\nwant\n%s", got["go.sum"], extended["go.sum"])
	}
}

func TestOldVersionsAreRaised(t *testing.T) {
	w := initAt(t, t.TempDir())
	want := readTree(t, w.Root)
	judge, err := (&Workspace{sources: kata.Files}).readJudge()
	must(t, err)
	older := strings.NewReplacer(judge.goVersion, "1.21", judge.cmp.Version, "v0.5.0")
	tree{"go.mod": older.Replace(want["go.mod"])}.write(t, w.Root)
	wantTree(t, initAt(t, w.Root).Root, want)
}

func TestJudgeComesWithoutItsTests(t *testing.T) {
	for name := range readTree(t, initAt(t, t.TempDir()).path(judgeDir)) {
		if strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata/") {
			t.Errorf("the copy of the judge has %s", name)
		}
	}
}

func TestGoWork(t *testing.T) {
	outer := t.TempDir()
	w := initAt(t, filepath.Join(outer, "katas"))
	goWork := func() string { return readTree(t, initAt(t, w.Root).Root)["go.work"] }
	enter := func() { tree{"go.work": "go 1.26\n"}.write(t, outer) }
	leave := func() { must(t, os.Remove(filepath.Join(outer, "go.work"))) }

	enter()
	written := goWork()
	if !strings.HasSuffix(written, "use .\n") {
		t.Errorf("under another go.work, go.work is %q", written)
	}
	leave()
	if got := goWork(); got != "" {
		t.Errorf("with no other go.work, go.work is %q", got)
	}
	edited := written + "use ../lib\n"
	tree{"go.work": edited}.write(t, w.Root)
	for _, step := range []func(){enter, leave} {
		step()
		if got := goWork(); got != edited {
			t.Errorf("the learner's go.work became %q", got)
		}
	}
}

func TestGoAcceptsAMovedWorkspace(t *testing.T) {
	outer := t.TempDir()
	tree{"go.mod": "module app\n\ngo 1.26\n", "go.work": "go 1.26\n\nuse .\n"}.write(t, outer)
	w := initAt(t, filepath.Join(outer, "katas"))
	const suite = `package solution

import (
	_ "github.com/kata/kata/katatest"
	_ "github.com/kata/kata/katatest/guard"
)
`
	must(t, w.Write("subsets", generated(tree{"solution_test.go": suite})))
	start(t, w, "this would not compile", false)
	start(t, w, "package solution\n", true)

	moved := filepath.Join(outer, "my katas")
	must(t, os.Rename(w.Root, moved))
	for _, args := range [][]string{{"vet", "-mod=readonly", "./..."}, {"mod", "tidy", "-diff"}} {
		cmd := buildtest.Go(moved, args...)
		cmd.Env = append(cmd.Env, "GOPROXY=off", "GOMODCACHE="+t.TempDir(), "GOWORK=auto")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", cmd, err, out)
		}
	}
}

func TestGoVersion(t *testing.T) {
	w := initAt(t, t.TempDir())
	for goLine, want := range map[string]string{"1.21": w.GoVersion(), "1.99.1": "1.99.1"} {
		tree{"go.mod": "module kata.local/exercises\n\ngo " + goLine + "\n"}.write(t, w.Root)
		if got := w.GoVersion(); got != want || got == "" {
			t.Errorf("with go %s, GoVersion = %q, want %q", goLine, got, want)
		}
	}
}
