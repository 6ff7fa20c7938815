package coach

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
)

// attempt starts permutations again, and passes it with text after the other events.
func (c *candidate) attempt(text string, kinds ...practice.Kind) {
	_, err := c.Start(c.t.Context(), c.katas("permutations")[0], spec.Blank, true)
	c.must(err)
	c.write(answerFile, text)
	for _, kind := range append(kinds, practice.Passed) {
		c.after(1, kind, "permutations", "")
	}
}

// merge takes the log and the archive of other as git would, and keeps c's own solution.
func (c *candidate) merge(other *candidate) {
	c.write("progress.jsonl", c.read("progress.jsonl")+other.read("progress.jsonl"))
	c.must(fs.WalkDir(os.DirFS(other.Workspace.Root), ".kata/archive", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return cmp.Or(err, os.MkdirAll(filepath.Join(c.Workspace.Root, name), 0o777))
		}
		if ours, err := os.ReadFile(filepath.Join(c.Workspace.Root, name)); err == nil && string(ours) != other.read(name) {
			return fmt.Errorf("%s collides", name)
		}
		c.write(name, other.read(name))
		return nil
	}))
}

func TestReviewsInTwoClones(t *testing.T) {
	desk, laptop := newCandidate(t), newCandidate(t)
	desk.attempt("first")
	laptop.write("progress.jsonl", desk.read("progress.jsonl"))
	laptop.must(os.CopyFS(laptop.Workspace.Dir("permutations"), os.DirFS(desk.Workspace.Dir("permutations"))))
	desk.attempt("desk 1", practice.Hinted)
	desk.attempt("desk 2")
	laptop.now = desk.now.AddDate(0, 0, 1)
	laptop.attempt("laptop 1")
	laptop.attempt("laptop 2", practice.Looked)
	desk.merge(laptop)
	desk.now = laptop.now.AddDate(0, 0, 1)
	desk.attempt("last")

	attempts, err := desk.Attempts(desk.katas("permutations")[0])
	desk.must(err)
	var got []string
	for _, a := range attempts {
		files, err := a.Read()
		desk.must(err)
		got = append(got, fmt.Sprintf("%d %s: %s", a.Number, files[0].Data, a.Logged.Grade()))
	}
	if want := []string{"1 first: clean", "2 desk 1: helped", "3 laptop 1: clean", "4 desk 2: clean"}; !slices.Equal(got, want) {
		t.Errorf("attempts %q, want %q", got, want)
	}
}
