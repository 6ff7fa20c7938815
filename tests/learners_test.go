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
)

const learnersDir = "testdata/learners"

func TestLearnersGetTheirVerdicts(t *testing.T) {
	katas, tools := catalog.Open(), build.New()
	// A wrong file must fail on a case: a compile error would prove nothing about the suite.
	for group, want := range map[string]check.Verdict{"right": check.Pass, "wrong": check.Fail} {
		for _, file := range learnerFiles(t, group) {
			t.Run(path.Join(group, file), func(t *testing.T) {
				t.Parallel()
				k, err := katas.Find(path.Dir(file))
				if err != nil {
					t.Fatal(err)
				}
				result := learnerVerdict(t, tools, k, path.Join(learnersDir, group, file))
				if result.Verdict != want {
					t.Errorf("verdict %s, want %s: %s", result.Verdict, want, result.Message())
				}
			})
		}
	}
}

// learnerFiles returns a group's files as kata/name.go, and checks that its table lists just those.
func learnerFiles(t *testing.T, group string) []string {
	t.Helper()
	dir := path.Join(learnersDir, group)
	files, err := fs.Glob(os.DirFS(dir), "*/*.go")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for _, row := range readTable(t, dir+".tsv") {
		listed = append(listed, row["file"])
	}
	slices.Sort(files)
	slices.Sort(listed)
	if diff := cmp.Diff(listed, files); diff != "" {
		t.Errorf("%s (-table +folder):\n%s", dir, diff)
	}
	return files
}

func learnerVerdict(t *testing.T, tools *build.Toolchain, k *catalog.Kata, file string) *check.Result {
	t.Helper()
	files, err := solution.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	goldens, err := k.Goldens(t.Context(), tools)
	if err != nil {
		t.Fatal(err)
	}
	checker := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: tools, VerdictOnly: true}
	result, err := checker.Check(t.Context(), files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
