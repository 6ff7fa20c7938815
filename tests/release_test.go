package tests

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

// TestReleasedWorkspace carries on, with today's kata, where a learner stopped with the release.
func TestReleasedWorkspace(t *testing.T) {
	t.Parallel()
	released, err := txtar.ParseFile("testdata/released-workspace.txtar")
	if err != nil {
		t.Fatal(err)
	}
	w := oldWorkspace{t, installed(t), t.TempDir()}
	if err := txtar.Write(released, w.dir); err != nil {
		t.Fatal(err)
	}

	// The receipts count, but not that of the worked skeleton, whose comment today's kata wraps elsewhere.
	progress := map[string]string{
		"n-queens-ii": "due", "beautiful-arrangement": "due", "my-kata": "started", "stairs": "started",
	}
	w.wantProgress(progress)
	w.kata(0, "stats --json", `"cause":"wrong-answer","times":1`)
	w.kata(0, "attempts n-queens-ii", "1 hint, 1 failed check")
	w.kata(0, "attempts n-queens-ii 1", "return 1")
	w.kata(0, "interview --debrief", "0 of 1 passed", "my-kata")
	w.kata(2, "check homework", "handed out without its spec")

	// The suites run on the released judge, and then on today's, which a check brings.
	w.goTest(0, "./n-queens-ii", "ok")
	w.kata(0, "check n-queens-ii", "9 cases passed")
	w.kata(1, "check my-kata", "not started")
	w.wantNothingLost(released)
	w.wantFile(".kata/judge/katatest/katatest.go", w.read("../katatest/katatest.go"))
	w.goTest(1, "./homework", "not-started", "solution.go:10")

	solved := w.read(filepath.Join(w.dir, "stairs/solution.go"))
	if err := os.WriteFile(filepath.Join(w.dir, "my-kata/solution.go"), []byte(solved), 0o666); err != nil {
		t.Fatal(err)
	}
	w.goTest(0, "./my-kata", "ok")
	progress["my-kata"] = "solved"
	w.wantProgress(progress)
}

type oldWorkspace struct {
	*testing.T
	in  installation
	dir string
}

func (w oldWorkspace) kata(status int, args string, want ...string) string {
	w.Helper()
	return w.run(w.in.command(w.dir, strings.Fields(args)...), status, want)
}

func (w oldWorkspace) goTest(status int, pkg string, want ...string) {
	w.Helper()
	cmd := exec.Command("go", "test", "-count=1", pkg)
	cmd.Dir, cmd.Env = w.dir, append(append(os.Environ(), w.in.env...), "GOFLAGS="+quickGoFlags)
	w.run(cmd, status, want)
}

// run returns the output of a command, which must hold all of want.
func (w oldWorkspace) run(cmd *exec.Cmd, status int, want []string) string {
	w.Helper()
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited || cmd.ProcessState.ExitCode() != status {
		w.Fatalf("%s: %v, want status %d\n%s", cmd, err, status, out)
	}
	for _, text := range want {
		if !strings.Contains(string(out), text) {
			w.Errorf("%s does not print %q:\n%s", cmd, text, out)
		}
	}
	return string(out)
}

// wantProgress takes the status of each kata that is not new.
func (w oldWorkspace) wantProgress(want map[string]string) {
	w.Helper()
	var katas []struct{ ID, Status string }
	if err := json.Unmarshal([]byte(w.kata(0, "list --json")), &katas); err != nil {
		w.Fatal(err)
	}
	got := map[string]string{}
	for _, k := range katas {
		if k.Status != "new" {
			got[k.ID] = k.Status
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		w.Errorf("progress (-want +got):\n%s", diff)
	}
}

// wantNothingLost wants the log only to have grown, and the solutions, archives and specs as they were.
func (w oldWorkspace) wantNothingLost(released *txtar.Archive) {
	w.Helper()
	for _, f := range released.Files {
		switch {
		case f.Name == "progress.jsonl":
			if log := w.read(filepath.Join(w.dir, f.Name)); !strings.HasPrefix(log, string(f.Data)) {
				w.Errorf("the log was rewritten:\n%s", log)
			}
		case strings.HasSuffix(f.Name, "/solution.go"), strings.HasPrefix(f.Name, "problems/"), strings.HasPrefix(f.Name, ".kata/specs/"):
			w.wantFile(f.Name, string(f.Data))
		}
	}
}

func (w oldWorkspace) wantFile(name, want string) {
	w.Helper()
	if diff := cmp.Diff(want, w.read(filepath.Join(w.dir, name))); diff != "" {
		w.Errorf("%s (-want +got):\n%s", name, diff)
	}
}

func (w oldWorkspace) read(file string) string {
	w.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		w.Fatal(err)
	}
	return string(data)
}
