package gen_test

import (
	"flag"
	"go/format"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/kata/kata"
	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/workspace"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestMain(m *testing.M) { buildtest.Main(m) }

// builtIn matches the specs of the catalogue.
const builtIn = "../problems/*.yaml"

// specs returns katas that between them use every goal and every slot.
func specs(t *testing.T) []*spec.Spec {
	t.Helper()
	return append(load(t, "testdata/*.yaml"), load(t, "../internal/spec/testdata/*.yaml")...)
}

func load(t *testing.T, pattern string) (all []*spec.Spec) {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("no spec matches %s", pattern)
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		s, err := spec.Load(name, data)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func skeleton(t *testing.T, s *spec.Spec, level gen.Level) []byte {
	t.Helper()
	data, err := gen.Skeleton(s, level)
	if err != nil {
		t.Fatalf("%s, %s: %v", s.ID, level, err)
	}
	return data
}

func exercise(t *testing.T, s *spec.Spec) []source.File {
	t.Helper()
	files, err := gen.Exercise(s, judge.Goldens{})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var fixedLevels = []gen.Level{gen.Worked, gen.Guided, gen.Frame, gen.Blank}

func TestGolden(t *testing.T) {
	for _, s := range specs(t) {
		t.Run(s.ID, func(t *testing.T) {
			var archive txtar.Archive
			for _, level := range fixedLevels {
				archive.Files = append(archive.Files, txtar.File{Name: string(level) + ".go", Data: skeleton(t, s, level)})
			}
			for _, f := range exercise(t, s) {
				archive.Files = append(archive.Files, txtar.File(f))
			}
			for _, f := range archive.Files {
				if formatted, _ := format.Source(f.Data); strings.HasSuffix(f.Name, ".go") && string(formatted) != string(f.Data) {
					t.Errorf("%s is not gofmt-clean", f.Name)
				}
			}
			name, got := filepath.Join("testdata", s.ID+".golden"), txtar.Format(&archive)
			if *update {
				if err := os.WriteFile(name, got, 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), string(got)); diff != "" {
				t.Errorf("the output changed (-want +got); if that is meant, run go test ./gen -update:\n%s", diff)
			}
		})
	}
}

func standardLibrary(t *testing.T) types.Importer {
	t.Helper()
	importer, err := buildtest.Tools.Importer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return importer
}

func TestEveryLevelPassesVet(t *testing.T) {
	w, err := workspace.Init(t.TempDir(), kata.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range specs(t) {
		for _, level := range fixedLevels {
			at := *s
			at.ID += "-" + string(level)
			files := []source.File{gen.Types()}
			if level == gen.Guided {
				files = exercise(t, &at) // the suite is the same at every level
			}
			if err := w.Write(at.ID, files); err != nil {
				t.Fatal(err)
			}
			if _, err := w.Start(at.ID, skeleton(t, s, level), false); err != nil {
				t.Fatal(err)
			}
		}
	}
	if out, err := buildtest.Go(w.Root, "vet", "./...").CombinedOutput(); err != nil {
		t.Errorf("go vet: %v\n%s", err, out)
	}
}

func TestOnlyWorkedPasses(t *testing.T) {
	for _, s := range specs(t) {
		t.Run(s.ID, func(t *testing.T) {
			t.Parallel()
			checker := check.Checker{Spec: s, Goldens: judge.Goldens{Cases: drawn(t, s)}, Tools: buildtest.Tools, Depth: check.ToVerdict}
			for _, level := range fixedLevels {
				wantOnlyWorkedPasses(t, checker, level)
			}
		})
	}
}

func wantOnlyWorkedPasses(t *testing.T, checker check.Checker, level gen.Level) {
	t.Helper()
	data := skeleton(t, checker.Spec, level)
	result, err := checker.Check(t.Context(), []source.File{{Name: "solution.go", Data: data}})
	switch {
	case err != nil:
		t.Fatal(err)
	case level == gen.Worked:
		if result.Verdict != check.Pass {
			t.Errorf("worked: %s", result.Message())
		}
	case result.Verdict != check.NotStarted:
		t.Errorf("%s: got %s, want not-started", level, result.Verdict)
	default:
		line := strings.Split(string(data), "\n")[result.Failure.At.Line-1]
		if !strings.Contains(line, result.Failure.Summary) {
			t.Errorf("%s: the hole %q is not on the line %q", level, result.Failure.Summary, line)
		}
	}
}

// drawn returns the listed cases of s and some drawn ones, with the model's answers.
func drawn(t *testing.T, s *spec.Spec) []judge.Case {
	t.Helper()
	m, err := model.Build(t.Context(), buildtest.Tools, s)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	_, listed, err := m.Listed()
	if err != nil {
		t.Fatal(err)
	}
	cases, err := m.Draw(golden.Seed, 120)
	if err != nil {
		t.Fatal(err)
	}
	return append(listed, cases...)
}
