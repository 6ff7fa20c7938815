package tests

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// nearlySubsets is wrong only for four numbers.
const nearlySubsets = `func subsets(nums []int) [][]int {
	all := [][]int{{}}
	for _, n := range nums {
		for _, set := range all {
			all = append(all, append(slices.Clone(set), n))
		}
	}
	if len(nums) == 4 {
		return all[1:]
	}
	return all
}
`

// TestTeachingWalk types the commands of the guide's first section, with a class's export put in before the grading.
func TestTeachingWalk(t *testing.T) {
	t.Parallel()
	in, dir := installed(t), t.TempDir()
	read := func(path ...string) string {
		data, err := os.ReadFile(filepath.Join(path...))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	run := func(status int, args ...string) string {
		var stderr bytes.Buffer
		cmd := in.command(dir, args...)
		cmd.Stderr = &stderr
		out, err := cmd.Output()
		if cmd.ProcessState.ExitCode() != status {
			t.Fatalf("kata %s: %v, want status %d\n%s%s", args, err, status, out, &stderr)
		}
		return string(out)
	}
	walk := strings.Split(read("../docs/teaching.md"), "\n## ")[1]
	for _, line := range regexp.MustCompile(`(?m)^kata .*`).FindAllString(walk, -1) {
		args, status := strings.Fields(line)[1:], 0
		if args[0] == "grade" {
			status = 1
			writeZip(t, filepath.Join(dir, "export.zip"), map[string]string{
				"王小明_11_assignsubmission_file_/gift-swaps/solution.go":  run(0, "solution", "gift-swaps.yaml"),
				"王小明_11_assignsubmission_file_/subsets/solution.go":     nearlySubsets,
				"Ann Lee_12_assignsubmission_file_/subsets/solution.go": "func subsets(nums []int) [][]int { return nil }",
			})
		}
		run(status, args...)
	}

	for file, want := range map[string]string{
		"marks.csv":            `\A\x{feff}student,gift-swaps,subsets,total\nAnn Lee,0,0,0\n王小明,100,[5-8]\d,1[5-8]\d\n\z`,
		"feedback/王小明.txt":     `(?s)\ATotal: 1\d\d of 200\n.*gift-swaps: 100 of 100\n.*subsets\(\[.*That earns 90 × `,
		"feedback/Ann-Lee.txt": `(?s)No solution of this kata was found.*Score: 0\.`,
	} {
		if text := read(dir, file); !regexp.MustCompile(want).MatchString(text) || strings.Contains(text, dir) || strings.Contains(text, "export.zip") {
			t.Errorf("%s should match %s and name no path:\n%s", file, want, text)
		}
	}
}

func writeZip(t *testing.T, path string, files map[string]string) {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(archive.Close(), os.WriteFile(path, data.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
}
