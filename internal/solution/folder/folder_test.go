package folder

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestSolution(t *testing.T) {
	plain := &fstest.MapFile{Data: []byte("package p\n")}
	ignored := &fstest.MapFile{Data: []byte("//go:build ignore\n\npackage p\n")}
	for name, tt := range map[string]struct {
		files fstest.MapFS
		want  []string
	}{
		"what Go passes over": {
			fstest.MapFS{"a.go": plain, "a_test.go": plain, ".a.go": plain, "_a.go": plain, "a.go~": plain, "dir.go/b.go": plain, "old.go": ignored},
			[]string{"a.go"},
		},
		"a constraint on the main file": {fstest.MapFS{"a.go": plain, MainFile: ignored}, []string{"a.go", MainFile}},
		"constraints on all":            {fstest.MapFS{"a.go": ignored, "b.go": ignored}, []string{"a.go", "b.go"}},
		"only tests":                    {fstest.MapFS{"a_test.go": plain}, nil},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, tt.files); err != nil {
			t.Fatal(err)
		}
		if got, err := Solution(dir); err != nil || !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, tt.want)
		}
	}
}
