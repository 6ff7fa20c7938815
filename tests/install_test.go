//go:build full

package tests

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/toolchain/build/buildtest"
)

const permutations = `package solution

func permute(nums []int) [][]int {
	if len(nums) == 0 {
		return [][]int{{}}
	}
	var all [][]int
	for i, last := range nums {
		others := append(append([]int{}, nums[:i]...), nums[i+1:]...)
		for _, order := range permute(others) {
			all = append(all, append(order, last))
		}
	}
	return all
}
`

func TestBuiltBinaryNeedsNoCheckout(t *testing.T) {
	t.Parallel()
	sources, bin := t.TempDir(), t.TempDir()
	if err := errors.Join(os.CopyFS(sources, checkout), buildCommand(sources, bin), os.RemoveAll(sources)); err != nil {
		t.Fatal(err)
	}
	in, err := installationAt(bin, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	firstExercise(t, in)
}

func TestInstallFromACloneNeedsNoCheckout(t *testing.T) {
	t.Parallel()
	sources, bin := t.TempDir(), t.TempDir()
	origin, clone := filepath.Join(sources, "origin"), filepath.Join(sources, "clone")
	if err := os.CopyFS(origin, checkout); err != nil {
		t.Fatal(err)
	}
	in, err := installationAt(bin, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	run := func(dir, program string, args ...string) {
		t.Helper()
		cmd := exec.Command(program, args...)
		cmd.Dir = dir
		// Under a git hook, GIT_DIR and its like would lead back to the real repository.
		cmd.Env = slices.DeleteFunc(cmd.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GIT_") })
		cmd.Env = append(append(cmd.Env, in.env...), "GOBIN="+bin, "GOFLAGS=-buildvcs=true "+buildtest.CompilerFlags())
		expectRun(t, cmd, 0, ``)
	}
	run(origin, "git", "init")
	run(origin, "git", "add", ".")
	run(origin, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Copy the working tree")
	run(sources, "git", "clone", "file:///"+strings.TrimPrefix(filepath.ToSlash(origin), "/"), clone)
	run(clone, "go", "install", "./cmd/kata")
	if err := os.RemoveAll(sources); err != nil {
		t.Fatal(err)
	}
	firstExercise(t, in)
}

// firstExercise takes a new user from red to green: offline, and with a go
// command that may not mend go.mod or go.sum.
func firstExercise(t *testing.T, in installation) {
	dir := t.TempDir()
	kata := func(args ...string) *exec.Cmd { return in.command(dir, args...) }
	goTool := func(args ...string) *exec.Cmd {
		cmd := exec.Command("go", args...)
		cmd.Dir = dir
		cmd.Env = append(append(cmd.Environ(), in.env...), "GOPROXY=off", "GOFLAGS=-mod=readonly "+buildtest.CompilerFlags(), "GOWORK=auto")
		return cmd
	}

	expectRun(t, kata("new", "permutations"), 0, `permutations`)
	expectRun(t, goTool("test", "./permutations"), 1, `not[ -]started`)
	expectRun(t, kata("check", "permutations", "--json"), 1, `"verdict":"not-started"`)

	if err := os.WriteFile(filepath.Join(dir, "permutations", "solution.go"), []byte(permutations), 0o666); err != nil {
		t.Fatal(err)
	}
	expectRun(t, goTool("test", "./permutations"), 0, `^ok\s+kata.local/exercises/permutations`)
	expectRun(t, kata("check", "permutations", "--json"), 0, `"verdict":"pass"`)

	// A copy needs nothing that was left in the original.
	original := dir
	dir = filepath.Join(t.TempDir(), "my katas")
	if err := os.CopyFS(dir, os.DirFS(original)); err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(original); err != nil {
		t.Fatal(err)
	}
	expectRun(t, kata("check", "permutations", "--json"), 0, `"verdict":"pass"`)
	expectRun(t, kata("new", "permutations", "--again"), 0, `archive`)
	expectRun(t, goTool("vet", "./..."), 0, `^$`)
}

// expectRun runs cmd, which must end with the status and print what matches the pattern.
func expectRun(t *testing.T, cmd *exec.Cmd, status int, pattern string) {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status || !regexp.MustCompile(pattern).Match(out) {
		t.Fatalf("%s: want status %d and output that matches %#q; got the error %v and\n%s", cmd, status, pattern, err, out)
	}
}
