package tests

import (
	"encoding/json"
	"errors"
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
)

// TestScripts runs each scenario in script/ in a folder of its own. $BIN is the
// folder of the binary, and $SPECS that of the specs which several scripts use.
func TestScripts(t *testing.T) {
	in := installed(t)
	// Processes share no link, and a crowd of them only spoils the processors' caches.
	running := make(chan struct{}, runtime.GOMAXPROCS(0))
	// Kata prints the path of a spec, and no script may depend on where the checkout is.
	specs := t.TempDir()
	if err := os.CopyFS(specs, os.DirFS(filepath.Join("script", "specs"))); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "script",
		RequireUniqueNames:  true,
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": status, "replace": replace, "nowhere": nowhere, "save-key": saveKey},
		Setup: func(env *testscript.Env) error {
			running <- struct{}{}
			env.Defer(func() { <-running })
			env.Vars = append(env.Vars, in.env...)
			env.Vars = append(env.Vars, "BIN="+in.bin, "SPECS="+specs)
			// Each workspace has its own copy of the judge to compile. Package gen's tests vet one.
			env.Setenv("GOFLAGS", quickGoFlags)
			return nil
		},
	})
}

// nowhere is the script command "nowhere DIR TEXT...": no file below DIR holds any of the texts.
func nowhere(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: nowhere DIR TEXT...")
	}
	ts.Check(filepath.WalkDir(ts.MkAbs(args[0]), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content := ts.ReadFile(path)
		for _, text := range args[1:] {
			if strings.Contains(content, text) {
				ts.Fatalf("%s holds %q", path, text)
			}
		}
		return nil
	}))
}

// saveKey is the script command "save-key KEY FILE": it writes a string of the latest JSON output to a file.
func saveKey(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: save-key KEY FILE")
	}
	var object map[string]json.RawMessage
	var text string
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &object))
	ts.Check(json.Unmarshal(object[args[0]], &text))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text), 0o666))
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
