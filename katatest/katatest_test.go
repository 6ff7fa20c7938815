package katatest_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/kata/kata/internal/toolchain/build/buildtest"
)

// These tests run the test binary of the exercise in testdata, as go test would.
const exercise = "testdata/exercise"

// short is the time limit for a solution that would use up any.
const short = "-kata.timeout=150ms"

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "katatest"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

var binary = sync.OnceValues(func() (string, error) {
	// The test cache knows only of files that this process looks at.
	if err := os.CopyFS(filepath.Join(scratch, "seen"), os.DirFS(exercise)); err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "exercise.test.exe")
	build := buildtest.Go(exercise, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", path)
	build.Env = append(build.Env, "GOWORK=off")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

func suite(t *testing.T, habit string, args ...string) *exec.Cmd {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), path, append(args, "-test.paniconexit0", "-test.timeout=2m")...)
	cmd.Dir, cmd.Env = exercise, append(os.Environ(), "HABIT="+habit)
	return cmd
}

// run checks the outcome and that the output is short and has each of the wanted texts.
func run(t *testing.T, cmd *exec.Cmd, pass bool, wants ...string) {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if (err == nil) != pass {
		t.Errorf("exit error = %v, want pass = %v", err, pass)
	}
	if lines := bytes.Count(out, []byte("\n")); lines > 20 || len(out) > 2000 {
		t.Errorf("the output has %d lines and %d bytes", lines, len(out))
	}
	for _, want := range wants {
		if !bytes.Contains(out, []byte(want)) {
			t.Errorf("the output lacks %q", want)
		}
	}
	if t.Failed() {
		t.Logf("output:\n%.2000s", out)
	}
}

func solution(t *testing.T) []byte {
	t.Helper()
	src, err := os.ReadFile(filepath.Join(exercise, "solution.go"))
	if err != nil {
		t.Fatal(err)
	}
	return src
}

// marked returns the place that the solution marks for a habit, or "".
func marked(t *testing.T, habit string) string {
	t.Helper()
	for i, line := range strings.Split(string(solution(t)), "\n") {
		if _, comment, _ := strings.Cut(strings.TrimSpace(line), "//"); strings.Contains(comment+",", " at "+habit+",") {
			return fmt.Sprintf("solution.go:%d", i+1)
		}
	}
	return ""
}

func TestFailures(t *testing.T) {
	const ample = "-kata.timeout=20s"
	for _, tt := range []struct{ habit, limit, cause, text string }{
		{"recursion", ample, "endless-recursion", "double(2)   overflowed the stack"},
		{"chatty-recursion", short, "endless-recursion", "depth 0"},
		{"heavy-recursion", ample, "endless-recursion", "over 256 MB"},
		{"loop", short, "endless-loop", "double(2)   no answer within 150ms"},
		{"flood", short, "endless-loop", "It printed:"},
		{"builtin-flood", short, "endless-loop", "It printed:"},
		{"deadlock", short, "endless-loop", "waiting, not computing"},
		{"slow", short, "too-slow", "double(20)"},
		{"panic", ample, "panic", "about to index"},
		{"long-panic", ample, "panic", "panic: a a a"},
		{"goroutine-panic", ample, "panic", "double(2)   panic: elsewhere"},
		{"unlock", ample, "panic", "unlock of unlocked mutex"},
		{"syscall-exit", ample, "panic", "ended the whole program (exit status 0)"},
		{"goexit", ample, "panic", "runtime.Goexit was called"},
		{"hole", ample, "not-started", "the end condition"},
		{"wrong", ample, "wrong-answer", "call on 2"},
		{"stale-lock", "-kata.timeout=500ms", "stale-state", "right in a fresh process"},
		{"init-loop", short, "endless-loop", "before any call: no answer within 150ms"},
		{"init-flood", short, "endless-loop", "before any call"},
		{"init-panic", ample, "panic", "before any call: panic: early"},
		{"init-exit", ample, "panic", "before any call: the solution ended"},
	} {
		t.Run(tt.habit, func(t *testing.T) {
			run(t, suite(t, tt.habit, tt.limit), false, "("+tt.cause+")", tt.text, marked(t, tt.habit))
		})
	}
}

func TestExitHasItsLine(t *testing.T) {
	cmd := suite(t, "exit")
	cmd.Dir = t.TempDir() // away from the other exit, in quit.go
	if err := os.WriteFile(filepath.Join(cmd.Dir, "solution.go"), solution(t), 0o666); err != nil {
		t.Fatal(err)
	}
	run(t, cmd, false, "(panic)", "exit status 0", "At "+marked(t, "exit")+".")
}

func TestRightSolutionsPass(t *testing.T) {
	for _, habit := range []string{"none", "chatty", "init-chatty"} {
		t.Run(habit, func(t *testing.T) { run(t, suite(t, habit), true, "PASS") })
	}
	t.Run("printing past the limit", func(t *testing.T) {
		run(t, suite(t, "chatty-search", short, "-test.run=/large"), true, "PASS")
	})
}

func TestTimeoutFlag(t *testing.T) {
	run(t, suite(t, "sleepy", short, "-test.run=/(small|example)"), false, "no answer within 150ms")
	run(t, suite(t, "sleepy"), true)
	run(t, suite(t, "init-slow", "-kata.timeout", "100ms"), false, "before any call: no answer within 100ms")
	run(t, suite(t, "none", "-kata.timeout=0"), false, "must be above zero")
}

func TestCasesAreSubtestsSmallFirst(t *testing.T) {
	run(t, suite(t, "wrong"), false, "FAIL: TestDouble/example_1")
	run(t, suite(t, "wrong", "-test.run=/large"), false, "double(20)   returned 20; want 40")
	run(t, suite(t, "wrong", "-test.run=/small", "-test.v"), true, "PASS: TestDouble/small")
}

func TestThousandsOfCases(t *testing.T) {
	many := func(habit string, args ...string) *exec.Cmd {
		cmd := suite(t, habit, args...)
		cmd.Env = append(cmd.Env, "MANY_CASES=1")
		return cmd
	}
	run(t, many("panic"), false, "FAIL: TestDouble/example_1", "double(1000)", "about to index")
	run(t, many("panic", "-test.run=/case_2500$", "-test.v"), true, "PASS: TestDouble/case_2500")
	out, err := many("none", "-test.v").Output()
	if lines := bytes.Count(out, []byte("\n")); err != nil || lines > 120 || !bytes.Contains(out, []byte("3002 cases passed")) {
		t.Errorf("exit error = %v, with %d lines:\n%.2000s", err, lines, out)
	}
}

func TestInProcess(t *testing.T) {
	cmd := suite(t, "sleepy", short)
	cmd.Env = append(cmd.Env, "KATA_INPROCESS=1")
	run(t, cmd, true)

	// The solution's prints are the test's own, and the failing call is made once.
	cmd = suite(t, "wrong")
	cmd.Env = append(cmd.Env, "KATA_INPROCESS=1")
	out, err := cmd.Output()
	if n := bytes.Count(out, []byte("call on 2\n")); err == nil || n != 100_000 {
		t.Errorf("exit error = %v with %d lines printed, want a failure with those of one call", err, n)
	}
}
