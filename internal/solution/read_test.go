package solution_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/source"
)

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestReadFolderTakesWhatGoBuildWould(t *testing.T) {
	dir := folder(t, map[string]string{
		"solution.go": "package a", "broken.go": "packge", "solution_test.go": "package a", "README.md": "",
		"_old.go": "package a", ".#solution.go": "", "scratch.go": "//go:build ignore\n\npackage main", "a_plan9.go": "package a",
	})
	got, err := solution.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	want := []source.File{{Name: "broken.go", Data: []byte("packge")}, {Name: "solution.go", Data: []byte("package a")}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReadDecodes(t *testing.T) {
	texts := map[string]string{"plain.txt": "é;", "bom.go": "\uFEFFé;", "utf16le.go": "\xff\xfe\xe9\x00;\x00", "utf16be.go": "\xfe\xff\x00\xe9\x00;"}
	dir := folder(t, texts)
	for name := range texts {
		got, err := solution.Read(filepath.Join(dir, name))
		if diff := cmp.Diff([]source.File{{Name: name, Data: []byte("é;")}}, got); diff != "" {
			t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	dir := folder(t, map[string]string{"a_test.go": "package a", "huge.txt": strings.Repeat(" ", solution.MaxBytes+1)})
	for name, want := range map[string]string{".": "holds no solution", "huge.txt": "larger than 1 MB", "absent.go": "absent.go"} {
		if _, err := solution.Read(filepath.Join(dir, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, want)
		}
	}
}

func TestReadSeveralFiles(t *testing.T) {
	const ignored = "//go:build ignore\n\npackage main"
	dir := folder(t, map[string]string{"a.go": ignored, "b.go": ignored})
	a, b := filepath.Join(dir, "a.go"), filepath.Join(dir, "b.go")
	want := []source.File{{Name: "a.go", Data: []byte(ignored)}, {Name: "b.go", Data: []byte(ignored)}}
	for _, paths := range [][]string{{a, b, a}, {dir}} {
		got, err := solution.Read(paths...)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: error %v (-want +got):\n%s", paths, err, diff)
		}
	}
	for _, other := range []string{dir, "read.go"} {
		if _, err := solution.Read(a, other); err == nil || !strings.Contains(err.Error(), "files of one folder") {
			t.Errorf("with %s: got %v, want a refusal", other, err)
		}
	}
}
