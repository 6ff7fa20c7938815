package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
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

// TestFromRedToGreen is a new user's first exercise: outside the checkout,
// offline, and with a go command that may not mend go.mod or go.sum.
func TestFromRedToGreen(t *testing.T) {
	in, dir := installed(t), t.TempDir()
	kata := func(args ...string) *exec.Cmd { return in.command(dir, args...) }
	goTool := func(args ...string) *exec.Cmd {
		cmd := exec.Command("go", args...)
		cmd.Dir = dir
		cmd.Env = append(append(cmd.Environ(), in.env...), "GOPROXY=off", "GOFLAGS=-mod=readonly", "GOWORK=auto")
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
