package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
)

// A tree is the content of files by slash-separated name.
type tree map[string]string

func (files tree) write(t *testing.T, dir string) {
	t.Helper()
	for name, text := range files {
		file := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(file), 0o777))
		must(t, os.WriteFile(file, []byte(text), 0o666))
	}
}

func readTree(t *testing.T, dir string) tree {
	t.Helper()
	files := tree{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func wantTree(t *testing.T, dir string, want tree) {
	t.Helper()
	if diff := cmp.Diff(want, readTree(t, dir)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", dir, diff)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func initAt(t *testing.T, dir string) *Workspace {
	t.Helper()
	w, err := Init(dir, kata.Files)
	must(t, err)
	return w
}

func TestInitLeavesOthersCodeAlone(t *testing.T) {
	for _, test := range []struct {
		name, dir, want string
		files           tree
	}{
		{"a module", ".", "is already a Go module", tree{"go.mod": "module example.com/app\n"}},
		{"a broken go.mod", ".", "is already a Go module", tree{"go.mod": "<<<<<<<\n"}},
		{"a Go workspace", ".", "already has a go.work", tree{"go.work": "go 1.26\n"}},
		{"packages of a module", "pkg", "holds Go files of the module in", tree{"go.mod": "module app\n", "pkg/a/a.go": "package a\n"}},
		{"a newer workspace", ".", "has format 2, and this kata reads format 1; upgrade kata", tree{markerFile: `{"format": 2}`}},
		{"a damaged marker", ".", `is damaged; it should hold {"format": 1}`, tree{markerFile: ""}},
		{"a renamed module", ".", "change the name back", tree{markerFile: `{"format": 1}`, "go.mod": "module mine\n"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			test.files.write(t, dir)
			_, err := Init(filepath.Join(dir, test.dir), kata.Files)
			wantError(t, err, test.want)
			wantTree(t, dir, test.files)
		})
	}
}

func TestInitRepairs(t *testing.T) {
	w := initAt(t, t.TempDir())
	want := readTree(t, w.Root)
	for _, lost := range []string{".kata", "go.mod", cmpDir, judgeDir} {
		must(t, os.RemoveAll(w.path(lost)))
		wantTree(t, initAt(t, w.Root).Root, want)
	}
	tree{"katatest/katatest.go": "package changed", "internal/judge/dropped.go": "package judge"}.write(t, w.path(judgeDir))
	wantTree(t, initAt(t, w.Root).Root, want)
}

func TestInitsAtOnce(t *testing.T) {
	want := readTree(t, initAt(t, t.TempDir()).Root)
	outdated := tree{markerFile: want[markerFile], "go.work": fmt.Sprintf(goWork, "1.26")}
	for i := range 20 {
		outdated[fmt.Sprintf("%s/dropped%d.go", judgeDir, i)] = "package judge"
	}
	for _, before := range slices.Repeat([]tree{nil, outdated}, 10) {
		dir := t.TempDir()
		before.write(t, dir)
		var wg sync.WaitGroup
		for range 8 {
			wg.Go(func() {
				if _, err := Init(dir, kata.Files); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		wantTree(t, dir, want)
	}
}

func TestFind(t *testing.T) {
	dir := t.TempDir()
	w := initAt(t, filepath.Join(dir, "my katas"))
	must(t, w.Write("subsets", generated(tree{"testdata/cases.json": "{}"})))
	tree{"notes/today.md": ""}.write(t, w.Root)

	for from, want := range map[string]string{".": "", "notes": "", ".kata": "", "subsets": "subsets", "subsets/testdata": "subsets"} {
		t.Chdir(w.path(from))
		if found, err := Find(".", kata.Files); err != nil || found.Root != w.Root {
			t.Errorf("in %s, Find = %v, %v; want %s", from, found, err, w.Root)
		}
		if id, ok := w.ExerciseAt("."); id != want || ok != (want != "") {
			t.Errorf("in %s, ExerciseAt = %q, %t; want %q", from, id, ok, want)
		}
	}
	if _, err := Find(dir, kata.Files); !errors.Is(err, ErrNone) {
		t.Errorf("above the workspace, Find gives %v, want ErrNone", err)
	}
	if id, ok := w.ExerciseAt(filepath.Join(dir, "subsets")); ok {
		t.Errorf("outside the workspace, ExerciseAt finds %s", id)
	}
}

func TestKeepSpec(t *testing.T) {
	w := initAt(t, t.TempDir())
	must(t, w.KeepSpec("mine", []byte("id: mine\n")))
	wantTree(t, w.SpecDirs()[1], tree{"mine.yaml": "id: mine\n"})
	wantError(t, w.KeepSpec("../mine", nil), "cannot name a folder")
}
