package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/toolchain/source"
)

func generated(files tree) (list []source.File) {
	for name, text := range files {
		list = append(list, source.File{Name: name, Data: []byte(text)})
	}
	return list
}

func start(t *testing.T, w *Workspace, skeleton string, again bool) Started {
	t.Helper()
	started, err := w.Start("subsets", []byte(skeleton), again)
	must(t, err)
	return started
}

// archived returns the one folder in the archive that has a number, such as subsets/1.
func archived(t *testing.T, w *Workspace, number string) string {
	t.Helper()
	dirs, err := filepath.Glob(w.path(archiveDir, number+"-*"))
	if len(dirs) != 1 {
		t.Fatalf("the archives of %s are %q (error %v)", number, dirs, err)
	}
	return dirs[0]
}

func TestWriteReplacesOnlyWhatItWrote(t *testing.T) {
	w := initAt(t, t.TempDir())
	must(t, w.Write("subsets", generated(tree{"README.md": "1", "types.go": "1", "valid_test.go": "1", "testdata/cases.json": "1"})))
	tree{"solution.go": "mine", "my_test.go": "mine"}.write(t, w.Dir("subsets"))
	must(t, os.Remove(w.path("subsets/valid_test.go")))

	must(t, w.Write("subsets", generated(tree{"README.md": "2", "testdata/cases.json": "2"})))
	wantTree(t, w.Dir("subsets"), tree{"README.md": "2", "testdata/cases.json": "2", "solution.go": "mine", "my_test.go": "mine"})
	if exists(w.path(archiveDir)) {
		t.Error("files that nobody edited were archived")
	}
}

func TestWriteArchivesEdits(t *testing.T) {
	w := initAt(t, t.TempDir())
	rescued := map[string]string{}
	w.Rescued = func(from, to string) { rescued[from] = to }
	must(t, w.Write("subsets", generated(tree{"testdata/cases.json": "1", "types.go": "1"})))
	edits := tree{"testdata/cases.json": "my case", "types.go": "my method"}
	edits.write(t, w.Dir("subsets"))

	must(t, w.Write("subsets", generated(tree{"testdata/cases.json": "1"})))
	wantTree(t, w.Dir("subsets"), tree{"testdata/cases.json": "1"})
	wantTree(t, archived(t, w, "subsets/1"), edits)
	want := map[string]string{}
	for name := range edits {
		want[w.path("subsets", name)] = filepath.Join(archived(t, w, "subsets/1"), name)
	}
	if diff := cmp.Diff(want, rescued); diff != "" {
		t.Errorf("Rescued (-want +got):\n%s", diff)
	}
}

func TestWriteSkipsUnchangedFiles(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		w := initAt(t, t.TempDir())
		files := generated(tree{"README.md": "one\ntwo\n"})
		must(t, w.Write("subsets", files))
		long := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
		for name, text := range readTree(t, w.Root) {
			tree{name: strings.ReplaceAll(text, "\n", lineEnd)}.write(t, w.Root)
			must(t, os.Chtimes(w.path(name), long, long))
		}
		must(t, w.Write("subsets", files))
		for name := range readTree(t, w.Root) {
			if info, err := os.Stat(w.path(name)); err != nil || !info.ModTime().Equal(long) {
				t.Errorf("with line ends %q, %s was written again", lineEnd, name)
			}
		}
	}
}

func TestRefusedWriteChangesNothing(t *testing.T) {
	const manifest = manifestsDir + "/subsets.json"
	for _, test := range []struct {
		name, id, file, want string
		before               tree
	}{
		{"the learner's file", "subsets", "types.go", "is your file", tree{"subsets/types.go": "mine"}},
		{"the solution", "subsets", "solution.go", "cannot be a generated file", nil},
		{"a name outside the folder", "subsets", "../go.mod", "cannot be a generated file", nil},
		{"a bad id", "../subsets", "README.md", "cannot name a folder", nil},
		{"a merge conflict", "subsets", "README.md", "delete it and run kata new subsets", tree{manifest: "<<<<<<<"}},
		{"a manifest that claims the solution", "subsets", "README.md", "is damaged", tree{manifest: `{"solution.go": "0"}`}},
		{"the same by another spelling", "subsets", "README.md", "is damaged", tree{manifest: `{"./solution.go": "0"}`}},
	} {
		t.Run(test.name, func(t *testing.T) {
			w := initAt(t, t.TempDir())
			test.before.write(t, w.Root)
			want := readTree(t, w.Root)
			wantError(t, w.Write(test.id, generated(tree{"export_test.go": "new", test.file: "new"})), test.want)
			wantTree(t, w.Root, want)
		})
	}
}

func TestStartKeepsASolution(t *testing.T) {
	for file, kept := range map[string]bool{"solution.go": true, "renamed.go": true, "my_test.go": false, "_old.go": false, "notes.md": false} {
		w := initAt(t, t.TempDir())
		must(t, w.Write("subsets", generated(tree{"types.go": "generated"})))
		want := tree{"types.go": "generated", file: "mine"}
		want.write(t, w.Dir("subsets"))
		if got := start(t, w, "skeleton", false); got != (Started{Kept: kept}) {
			t.Errorf("beside %s, Start = %+v", file, got)
		}
		if !kept {
			want["solution.go"] = "skeleton"
		}
		wantTree(t, w.Dir("subsets"), want)
	}
}

func TestStartAgain(t *testing.T) {
	w := initAt(t, t.TempDir())
	must(t, w.Write("subsets", generated(tree{"types.go": "generated"})))
	if got := start(t, w, "first", true); got != (Started{}) {
		t.Errorf("with nothing to archive, Start = %+v", got)
	}
	tree{"helper.go": "helper", "my_test.go": "test", "notes.md": "notes"}.write(t, w.Dir("subsets"))
	start(t, w, "second", true)
	if got, want := start(t, w, "third", true), (Started{Archived: archived(t, w, "subsets/2")}); got != want {
		t.Errorf("Start = %+v, want %+v", got, want)
	}
	wantTree(t, w.Dir("subsets"), tree{"solution.go": "third", "types.go": "generated", "notes.md": "notes"})
	wantTree(t, archived(t, w, "subsets/1"), tree{"solution.go": "first", "helper.go": "helper", "my_test.go": "test"})
	wantTree(t, archived(t, w, "subsets/2"), tree{"solution.go": "second"})
}

func TestArchiveGoesOnFromAnOlderOne(t *testing.T) {
	w := initAt(t, t.TempDir())
	tree{"subsets/solution.go": "tenth", archiveDir + "/subsets/9/solution.go": "ninth"}.write(t, w.Root)
	start(t, w, "skeleton", true)
	attempts, err := w.Attempts("subsets")
	if err != nil || len(attempts) != 2 || attempts[0].Number != 9 || attempts[1].Number != 10 {
		t.Errorf("Attempts = %+v, %v; want 9 and 10", attempts, err)
	}
}
