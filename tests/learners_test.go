package tests

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
)

const learnersDir = "testdata/learners"

func TestRightLearnersPass(t *testing.T) {
	tools := build.New()
	for _, file := range learnerFiles(t, "right") {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			checker := checkerOf(t, tools, path.Dir(file))
			result := checkFiles(t, checker, readSolution(t, path.Join(learnersDir, "right", file)))
			if result.Verdict != check.Pass {
				t.Errorf("verdict %s, want %s: %s", result.Verdict, check.Pass, result.Message())
			}
		})
	}
}

// learnerFiles returns a group's files as kata/name.go.
func learnerFiles(t *testing.T, group string) (files []string) {
	t.Helper()
	for _, row := range folderTable(t, path.Join(learnersDir, group)) {
		files = append(files, row["file"])
	}
	return files
}

// folderTable reads the table beside a folder of solutions, and checks that it lists just those.
func folderTable(t testing.TB, dir string) []tableRow {
	t.Helper()
	files, err := fs.Glob(os.DirFS(dir), "*/*.go")
	if err != nil {
		t.Fatal(err)
	}
	rows := readTable(t, dir+".tsv")
	var listed []string
	for _, row := range rows {
		listed = append(listed, row["file"])
	}
	slices.Sort(files)
	slices.Sort(listed)
	if diff := cmp.Diff(listed, files); diff != "" {
		t.Errorf("%s (-table +folder):\n%s", dir, diff)
	}
	return rows
}

func readSolution(t testing.TB, file string) []source.File {
	t.Helper()
	files, err := solution.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func checkerOf(t testing.TB, tools *build.Toolchain, id string) check.Checker {
	t.Helper()
	k, err := catalog.Open().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	goldens, err := k.Goldens(t.Context(), tools)
	if err != nil {
		t.Fatal(err)
	}
	return check.Checker{Spec: k.Spec, Goldens: goldens, Tools: tools}
}

func checkFiles(t testing.TB, checker check.Checker, files []source.File) *check.Result {
	t.Helper()
	result, err := checker.Check(t.Context(), files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
