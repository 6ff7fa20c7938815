package tests

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge"
)

// smallTests holds the yardstick for each kata: the body of the one test that a learner would write by hand.
var smallTests = []struct{ kata, body string }{
	{"permutations", `got, want := permute([]int{1, 2}), [][]int{{1, 2}, {2, 1}}`},
	{"path-sum-ii", `got, want := pathSum(&TreeNode{Val: 1, Left: &TreeNode{Val: 2}}, 3), [][]int{{1, 2}}`},
	{"n-queens", `got, want := solveNQueens(1), [][]string{{"Q"}}`},
	{"sudoku-solver", `var got, want [][]byte
	for _, shift := range []int{0, 3, 6, 1, 4, 7, 2, 5, 8} {
		row := "123456789123456789"[shift : shift+9]
		got, want = append(got, []byte("."+row[1:])), append(want, []byte(row))
	}
	solveSudoku(got)`},
}

const smallTest = `package solution

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSmall(t *testing.T) {
	%s
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
`

// BenchmarkCheck takes turns between kata check and go test, each after an edit that no cache has seen.
func BenchmarkCheck(b *testing.B) {
	for _, small := range smallTests {
		b.Run(small.kata, func(b *testing.B) {
			in, root := newWorkspace(b)
			measure(b, in.command(root, "new", small.kata))
			reference, err := in.command(b.TempDir(), "solution", small.kata).Output()
			if err != nil {
				b.Fatal(err)
			}
			race(b, in, root, small.kata, fmt.Sprintf(smallTest, small.body), reference, 0)
		})
	}
}

// BenchmarkFailingCheck is BenchmarkCheck for the wrong solutions of those katas, with the search for a repair.
func BenchmarkFailingCheck(b *testing.B) {
	for _, small := range smallTests {
		files, _ := filepath.Glob(filepath.Join("testdata", "learners", "wrong", small.kata, "*.go"))
		for _, file := range files {
			b.Run(small.kata+"/"+filepath.Base(file), func(b *testing.B) {
				wrong, err := os.ReadFile(file)
				if err != nil {
					b.Fatal(err)
				}
				in, root := newWorkspace(b)
				measure(b, in.command(root, "new", small.kata))
				// The yardstick fails at once, whether or not its one input shows the mistake.
				race(b, in, root, small.kata, fmt.Sprintf(smallTest, "t.Fatal()\n"+small.body), wrong, 1)
			})
		}
	}
}

// race reports the medians of kata check and of go test on a solution. Both must exit with status.
func race(b *testing.B, in installation, root, id, test string, solution []byte, status int) {
	plain := filepath.Join(root, "plain")
	save(b, filepath.Join(plain, "small_test.go"), []byte(test))
	solution = regexp.MustCompile(`(?m)^package \w+`).ReplaceAll(solution, []byte("package solution"))
	if bytes.Contains(solution, []byte("TreeNode")) && !bytes.Contains(solution, []byte("\ntype TreeNode")) {
		save(b, filepath.Join(plain, "tree.go"), []byte("package solution\n\ntype TreeNode struct {\n\tVal int\n\tLeft, Right *TreeNode\n}\n"))
	}
	round := func() (check, test usage) {
		// An edit to a comment, or to dead code, would let go test skip the link or the run.
		edited := fmt.Appendf(slices.Clip(solution), "\nvar edit int64\n\nfunc init() { edit += %d }\n", time.Now().UnixNano())
		save(b, filepath.Join(root, id, "solution.go"), edited)
		save(b, filepath.Join(plain, "solution.go"), edited)
		kata, goTest := in.command(root, "check", id), exec.Command("go", "test", ".")
		goTest.Dir, goTest.Env = plain, kata.Env
		return measureExit(b, kata, status), measureExit(b, goTest, status)
	}
	round() // fills the caches
	figures := medians{}
	for b.Loop() {
		check, test := round()
		figures.add("check-ms", check.wall)
		figures.add("gotest-ms", test.wall)
		figures.add("ratio", check.wall/test.wall)
		figures.add("cpu-ratio", check.cpu/test.cpu)
	}
	figures.report(b)
}

func BenchmarkList(b *testing.B) {
	in, root := newWorkspace(b)
	repeat(b, func() *exec.Cmd { return withoutGo(in.command(root, "list")) })
}

// BenchmarkNew starts an exercise at the earned level, beside another that has been solved.
func BenchmarkNew(b *testing.B) {
	in, root := newWorkspace(b)
	measure(b, in.command(root, "new", "combinations", "--level", "worked"))
	measure(b, in.command(root, "check", "combinations"))
	repeat(b, func() *exec.Cmd {
		if err := os.RemoveAll(filepath.Join(root, "permutations")); err != nil {
			b.Fatal(err)
		}
		return withoutGo(in.command(root, "new", "permutations"))
	})
}

// withoutGo makes cmd fail if it looks for a compiler.
func withoutGo(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(cmd.Env, "PATH=")
	return cmd
}

func newWorkspace(b *testing.B) (in installation, root string) {
	in, root = installed(b), b.TempDir()
	measure(b, in.command(root, "init"))
	return in, root
}

func save(b *testing.B, file string, data []byte) {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(file, data, 0o666); err != nil {
		b.Fatal(err)
	}
}

// A usage is the milliseconds that a command and its children took.
type usage struct{ wall, cpu float64 }

// measure runs cmd, which must succeed.
func measure(b *testing.B, cmd *exec.Cmd) usage {
	b.Helper()
	return measureExit(b, cmd, 0)
}

func measureExit(b *testing.B, cmd *exec.Cmd, status int) usage {
	b.Helper()
	began := time.Now()
	out, err := cmd.CombinedOutput()
	wall := time.Since(began)
	if cmd.ProcessState.ExitCode() != status || bytes.Contains(out, []byte("(cached)")) || bytes.Contains(out, []byte("[build failed]")) {
		b.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return usage{wall.Seconds() * 1000, cpu.Seconds() * 1000}
}

// repeat reports the median usage of the commands that next returns.
func repeat(b *testing.B, next func() *exec.Cmd) {
	measure(b, next()) // fills the caches
	figures := medians{}
	for b.Loop() {
		used := measure(b, next())
		figures.add("ms", used.wall)
		figures.add("cpu-ms", used.cpu)
	}
	figures.report(b)
}

// medians holds samples by their unit.
type medians map[string][]float64

func (m medians) add(unit string, sample float64) { m[unit] = append(m[unit], sample) }

func (m medians) report(b *testing.B) {
	b.ReportMetric(0, "ns/op") // a mean, which counts the setting up too
	for unit, samples := range m {
		slices.Sort(samples)
		b.ReportMetric((samples[(len(samples)-1)/2]+samples[len(samples)/2])/2, unit)
	}
}

// BenchmarkDiagnosis reports how much longer a failing check takes for being explained.
func BenchmarkDiagnosis(b *testing.B) {
	for _, e := range slices.Concat(readCorpus(b, "learners").entries, readCorpus(b, "styles").entries) {
		if !e.wrong {
			continue
		}
		b.Run(e.name, func(b *testing.B) {
			var added time.Duration
			for b.Loop() {
				added += timeFailure(b, e.check) - timeFailure(b, e.verdict)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(added.Seconds()/float64(b.N), "added-s/op")
		})
	}
}

func timeFailure(b *testing.B, check func(testing.TB, time.Duration) outcome) time.Duration {
	start := time.Now()
	if got := check(b, judge.DefaultLimit); got.verdict != "fail" {
		b.Fatalf("got %v, want a failure", got)
	}
	return time.Since(start)
}
