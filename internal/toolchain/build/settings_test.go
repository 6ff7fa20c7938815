package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/toolchain/source"
)

func writeGoEnv(t *testing.T, text string) {
	file := filepath.Join(t.TempDir(), "env")
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOENV", file)
}

func TestGoCacheIsPassedOn(t *testing.T) {
	writeGoEnv(t, "GOCACHEPROG=other\nGOCACHE=/written\n")
	for exported, want := range map[string]string{"": "GOCACHE=/written", "/exported": "GOCACHE=/exported"} {
		t.Setenv("GOCACHE", exported)
		if env := (installation{}).command(t.Context(), ".", "go").Environ(); !slices.Contains(env, want) {
			t.Errorf("with GOCACHE=%s, the go command is not given %s", exported, want)
		}
	}
}

func TestBuildsInGoTmpDir(t *testing.T) {
	temp := t.TempDir()
	writeGoEnv(t, "GOTMPDIR="+temp+"\n")
	t.Setenv("GOTMPDIR", "")
	binary, err := New().Worker(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Remove()
	if !strings.HasPrefix(binary.Path, temp) {
		t.Errorf("built %s, want it in %s", binary.Path, temp)
	}
}

func TestLanguageVersion(t *testing.T) {
	file := source.File{Name: "a.go", Data: []byte("package p\nfunc f() { for range 3 {} }")}
	for goLine, compiles := range map[string]bool{"1.21.3": false, "1.999": true} {
		tools := &Toolchain{Language: func() string { return goLine }}
		binary, err := tools.Worker(t.Context(), Package{Path: "kata.local/p", Files: []source.File{file}})
		if err == nil {
			binary.Remove()
		}
		if (err == nil) != compiles || err != nil && !strings.Contains(err.Error(), "go1.22") {
			t.Errorf("under go %s: error %v, want it to compile: %v", goLine, err, compiles)
		}
	}
}
