package tests

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/kata/kata/internal/sweep"
)

// TestScripts runs each scenario in script/ in a folder of its own. $BIN is the
// folder of the binary, and $SPECS that of the specs which several scripts use.
// What follows "[!sweep] stop" in a script runs only in a sweep.
func TestScripts(t *testing.T) {
	in := installed(t)
	specs, err := filepath.Abs(filepath.Join("script", "specs"))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "script",
		RequireUniqueNames:  true,
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": status, "replace": replace},
		Condition:           condition,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, in.env...)
			env.Vars = append(env.Vars, "BIN="+in.bin, "SPECS="+specs)
			return nil
		},
	})
}

func condition(name string) (bool, error) {
	if name != "sweep" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	return sweep.On(), nil
}

// status is the script command "status N PROGRAM ARG...": exec, for a program that must exit with N.
func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG...")
	}
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// replace is the script command "replace FILE OLD NEW", which edits a file as its author would.
func replace(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: replace FILE OLD NEW")
	}
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s lacks %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o666))
}

// endless tells its process id, then never returns.
const endless = `package solution

import (
	"os"
	"strconv"
)

func permute(nums []int) [][]int {
	os.WriteFile(os.Getenv("PID_FILE"), []byte(strconv.Itoa(os.Getpid())), 0o666)
	for {
	}
}
`

func TestSignalLeavesNothingBehind(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			dir, temp := t.TempDir(), t.TempDir()
			pidFile := filepath.Join(dir, "pid")
			if err := os.WriteFile(filepath.Join(dir, "endless.go"), []byte(endless), 0o666); err != nil {
				t.Fatal(err)
			}
			var stderr strings.Builder
			cmd := installed(t).command(dir, "check", "permutations", "--file", "endless.go", "--timeout", "1m")
			cmd.Env, cmd.Stderr = append(cmd.Env, "TMPDIR="+temp, "PID_FILE="+pidFile), &stderr
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			done := make(chan error, 1)
			go func() { done <- cmd.Wait() }()

			worker := awaitProcess(t, pidFile, done)
			if err := cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			<-done

			if code := cmd.ProcessState.ExitCode(); code != 2 || stderr.String() != "kata: interrupted\n" {
				t.Errorf("exit status %d with %q, want 2 with the word interrupted", code, &stderr)
			}
			if worker.Kill() == nil {
				t.Error("the worker outlived kata")
			}
			if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
				t.Errorf("temporary files left: %v (error %v)", left, err)
			}
		})
	}
}

func TestSignalOnAColdCacheLeavesNothingBehind(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send this signal")
	}
	cache, temp := t.TempDir(), t.TempDir()
	cmd := installed(t).command(".", "check", "permutations", "--file", "../solutions/permutations/solution.go")
	cmd.Env = append(cmd.Env, "TMPDIR="+temp, "GOTMPDIR=", "GOCACHE="+t.TempDir(), "HOME="+cache, "XDG_CACHE_HOME="+cache)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	for compiling := false; !compiling; {
		select {
		case err := <-done:
			t.Fatalf("kata ended before Go compiled anything: %v", err)
		case <-time.After(10 * time.Millisecond):
		}
		filepath.WalkDir(temp, func(path string, _ fs.DirEntry, _ error) error {
			compiling = compiling || strings.Contains(path, "go-build") && filepath.Base(path) == "importcfg"
			return nil
		})
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	<-done
	if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
		t.Errorf("temporary files left: %v (error %v)", left, err)
	}
}

// awaitProcess returns the process that writes its id to file, unless kata is done first.
func awaitProcess(t *testing.T, file string, done <-chan error) *os.Process {
	t.Helper()
	for {
		data, _ := os.ReadFile(file)
		if pid, err := strconv.Atoi(string(data)); err == nil {
			process, err := os.FindProcess(pid)
			if err != nil {
				t.Fatal(err)
			}
			return process
		}
		select {
		case err := <-done:
			t.Fatalf("kata ended before the solution ran: %v", err)
		case <-time.After(10 * time.Millisecond):
		}
	}
}
