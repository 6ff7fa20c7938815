package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestAuthoringGuideExampleVerifies(t *testing.T) {
	t.Parallel()
	guide, err := os.ReadFile("../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindSubmatch(guide)
	if example == nil {
		t.Fatal("the guide has no spec")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "example.yaml"), example[1], 0o666); err != nil {
		t.Fatal(err)
	}
	if out, err := installed(t).command(dir, "verify", "example.yaml").CombinedOutput(); err != nil {
		t.Errorf("kata verify: %v\n%s", err, out)
	}
}
