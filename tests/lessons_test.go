package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// workedExample captures the lesson's solution, the command that traces it and what that prints.
var workedExample = regexp.MustCompile("(?s)```go\n(.+?)```.+```\n\\$ kata ([^\n]+)\n(.+?)```")

func TestFirstLessonIsTrue(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/lessons/backtracking.md")
	if err != nil {
		t.Fatal(err)
	}
	parts := workedExample.FindStringSubmatch(strings.ReplaceAll(string(page), "\r", ""))
	if parts == nil {
		t.Fatalf("the page must match %s", workedExample)
	}
	code, command, shown := parts[1], strings.Fields(strings.ReplaceAll(parts[2], "'", "")), parts[3]
	in, dir := installed(t), t.TempDir()
	printed, err := in.command(dir, command...).Output()
	if diff := cmp.Diff(shown, string(printed)); err != nil || diff != "" {
		t.Errorf("error %v (-page +kata):\n%s", err, diff)
	}
	if err := os.WriteFile(filepath.Join(dir, "lesson.go"), []byte("package solution\n\n"+code), 0o666); err != nil {
		t.Fatal(err)
	}
	if report, err := in.command(dir, "check", "permutations", "--file", "lesson.go").CombinedOutput(); err != nil {
		t.Errorf("the page's solution: %v\n%s", err, report)
	}
}
