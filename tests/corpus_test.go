package tests

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/build"
)

var update = flag.Bool("update", false, "rewrite each corpus's pinned.tsv with what kata says now")

// A corpus is a folder of solutions in testdata, laid out as testdata/README.md says.
type corpus struct {
	dir     string
	entries []entry
}

// An entry is a solution of a corpus. Its name is its path there, such as wrong/subsets/same_index.go.
type entry struct {
	subject
	label
}

// corpora returns every folder of testdata that has right or wrong solutions.
func corpora(t testing.TB) (all []corpus) {
	t.Helper()
	var dirs []string
	for _, group := range []string{"right", "wrong"} {
		found, _ := fs.Glob(os.DirFS("."), "testdata/*/"+group)
		for _, dir := range found {
			dirs = append(dirs, path.Dir(dir))
		}
	}
	if dirs == nil {
		t.Fatal("testdata has no corpus")
	}
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		all = append(all, readCorpus(t, path.Base(dir)))
	}
	return all
}

func readCorpus(t testing.TB, name string) corpus {
	t.Helper()
	c := corpus{dir: path.Join("testdata", name)}
	for _, group := range []string{"right", "wrong"} {
		for _, row := range labelTable(t, path.Join(c.dir, group)) {
			file := path.Join(group, row["file"])
			s := subject{file, findKata(t, path.Dir(row["file"])), readSolution(t, path.Join(c.dir, file))}
			c.entries = append(c.entries, entry{s, parseLabel(t, group, row)})
		}
	}
	return c
}

// labelTable reads the table beside a folder of solutions, and checks that it lists just those.
func labelTable(t testing.TB, dir string) []tableRow {
	t.Helper()
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	files, _ := fs.Glob(os.DirFS(dir), "*/*.go")
	rows := readTable(t, dir+".tsv")
	var listed []string
	for _, row := range rows {
		listed = append(listed, row["file"])
	}
	slices.Sort(files)
	slices.Sort(listed)
	if diff := cmp.Diff(listed, files); diff != "" {
		t.Fatalf("%s (-table +folder):\n%s", dir, diff)
	}
	return rows
}

func (c corpus) name() string { return path.Base(c.dir) }

func (c corpus) pinFile() string { return path.Join(c.dir, "pinned.tsv") }

// pins returns the outcome that each entry is held to, by its name.
func (c corpus) pins(t testing.TB) map[string]outcome {
	t.Helper()
	pins := map[string]outcome{}
	if _, err := os.Stat(c.pinFile()); errors.Is(err, fs.ErrNotExist) {
		return pins
	}
	for _, row := range readTable(t, c.pinFile()) {
		pins[row["file"]] = outcome{row["verdict"], judge.Cause(row["cause"]), number(t, row["line"])}
	}
	return pins
}

func (c corpus) writePins(t *testing.T, pins map[string]outcome) {
	var rows []string
	for _, e := range c.entries {
		if o, ok := pins[e.name]; ok {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%d\n", e.name, o.verdict, o.cause, o.line))
		}
	}
	slices.Sort(rows)
	if err := os.WriteFile(c.pinFile(), []byte("file\tverdict\tcause\tline\n"+strings.Join(rows, "")), 0o666); err != nil {
		t.Error(err)
	}
}

func number(t testing.TB, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// TestCorpus holds every solution to its pinned verdict, cause and line.
func TestCorpus(t *testing.T) {
	t.Parallel()
	for _, c := range corpora(t) {
		t.Run(c.name(), func(t *testing.T) {
			t.Parallel()
			var mu sync.Mutex
			pins := c.pins(t)
			if *update {
				t.Cleanup(func() { c.writePins(t, pins) }) // which runs after the parallel subtests
			}
			for _, e := range c.entries {
				t.Run(e.name, func(t *testing.T) {
					t.Parallel()
					got := e.checkWith(t, check.Checker{Limit: e.limit(), Mark: func(_ *build.Binary, f *judge.Failure) error {
						wantHonestGoTest(t, e, f)
						return nil
					}})
					mu.Lock()
					defer mu.Unlock()
					if *update {
						pins[e.name] = got
					} else if want := pins[e.name]; got != want {
						t.Errorf("got %v, pinned %v; if that is meant, run go test ./tests -run TestCorpus -update", got, want)
					}
				})
			}
		})
	}
}
