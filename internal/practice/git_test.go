package practice

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

func git(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.Command("git", append([]string{"-C", dir, "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}

func TestMovedClonedAndMerged(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	top := t.TempDir()
	logIn := func(dir string) Log {
		w, err := workspace.Find(dir, kata.Files)
		must(t, err)
		return Log{Path: w.LogFile(), Warn: func(message string) { t.Error(message) }}
	}
	d := newDiary()
	solveIn := func(dir, id string, grade Grade) {
		before := len(d.events)
		must(t, logIn(dir).Append(d.solve(id, spec.Guided, grade).events[before:]...))
		git(t, dir, "add", ".")
		git(t, dir, "commit", "-m", id)
	}

	first, desk, laptop := filepath.Join(top, "first"), filepath.Join(top, "my desk"), filepath.Join(top, "laptop")
	_, err := workspace.Init(first, kata.Files)
	must(t, err)
	git(t, first, "init")
	solveIn(first, "a", Clean)
	must(t, os.Rename(first, desk))
	same(t, "moved", Replay(read(t, logIn(desk))), d.progress())

	git(t, top, "clone", "-c", "core.autocrlf=true", desk, laptop)
	same(t, "cloned", Replay(read(t, logIn(laptop))), d.progress())

	solveIn(desk, "b", Helped)
	solveIn(laptop, "b", Shaky)
	solveIn(desk, "c", Clean)
	solveIn(laptop, "a", Helped)
	git(t, laptop, "pull", "--no-rebase", "--no-edit")
	same(t, "merged", Replay(read(t, logIn(laptop))), d.progress())
}
