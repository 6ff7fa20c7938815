package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

const hanging = `func permute(nums []int) (all [][]int) {
	for i := 0; i < len(nums); {
		nums[i]++
	}
	return all
}
`

// BenchmarkGrade grades a class of 200 distinct files: 100 right, 80 wrong and 20 that hang.
func BenchmarkGrade(b *testing.B) {
	in, dir := installed(b), b.TempDir()
	right, wrong := solutionTexts(b, "testdata/*/right/permutations/*.go"), solutionTexts(b, "testdata/*/wrong/permutations/*.go")
	args := []string{"grade", "permutations", "--format", "json"}
	var want []string
	for i := range 200 {
		text, verdict := right[i%len(right)], "pass"
		if i%10 == 0 {
			text, verdict = hanging, "fail"
		} else if i%10 < 5 {
			text, verdict = wrong[i%len(wrong)], "fail"
		}
		name := fmt.Sprintf("student%03d.go", i)
		if err := os.WriteFile(filepath.Join(dir, name), fmt.Appendf(nil, "%s\nvar student = %d\n", text, i), 0o666); err != nil {
			b.Fatal(err)
		}
		args, want = append(args, name), append(want, verdict)
	}
	if out, err := in.command(dir, "grade", "permutations", "student005.go").CombinedOutput(); err != nil {
		b.Fatalf("warming the cache: %v\n%s", err, out)
	}

	for b.Loop() {
		cmd := in.command(dir, args...)
		out, exit := cmd.Output()
		var rows []struct{ File, Verdict, Message string }
		if err := json.Unmarshal(out, &rows); err != nil || len(rows) != len(want) {
			b.Fatalf("%d rows (%v); kata ended with %v", len(rows), err, exit)
		}
		for i, row := range rows {
			if row.Verdict != want[i] {
				b.Errorf("%s: verdict %s, want %s: %s", row.File, row.Verdict, want[i], row.Message)
			}
		}
		b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "cpu-s/op")
	}
}

func solutionTexts(b *testing.B, pattern string) (texts []string) {
	b.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		texts = append(texts, string(readSolution(b, path)[0].Data))
	}
	if texts == nil {
		b.Fatalf("no file matches %s", pattern)
	}
	return texts
}
