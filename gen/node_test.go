package gen_test

import (
	"os"
	"strings"
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
)

// walks loads the kata whose node is taken on entry, with more keys.
func walks(t *testing.T, more string) *spec.Spec {
	t.Helper()
	data, err := os.ReadFile("testdata/node.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load("node.yaml", append(data, more...))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachHoleHidesItsCodeAndCompiles(t *testing.T) {
	for hole, code := range map[string]string{
		"state": "map[int]bool", "before": "[]int{-1", "each": "range steps", "let": "at + step", "next": "left-1", "helpers": "0 <= i",
	} {
		if !strings.Contains(string(skeleton(t, walks(t, ""), gen.Guided)), code) {
			t.Errorf("without holes, guided lacks %s", code)
		}
		data := skeleton(t, walks(t, "holes: "+hole), gen.Guided)
		pkg, err := source.Parse([]source.File{{Name: "solution.go", Data: data}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if len(pkg.Errors) > 0 || strings.Contains(string(data), code) {
			t.Errorf("holes: %s has the errors %v, or shows %s:\n%s", hole, pkg.Errors, code, data)
		}
	}
}

func TestTolerance(t *testing.T) {
	const offByLittle = "package solution\nfunc walks(prices []float64, n int) []float64 { return []float64{1 + 1e-6, 3e-17} }"
	for more, want := range map[string]check.Verdict{"": check.Fail, "tolerance: 1e-5": check.Pass} {
		checker := check.Checker{Spec: walks(t, more), Tools: buildtest.Tools, Limit: judge.DefaultLimit, Depth: check.ToVerdict}
		result, err := checker.Check(t.Context(), []source.File{{Name: "solution.go", Data: []byte(offByLittle)}})
		if err != nil {
			t.Fatal(err)
		}
		if result.Verdict != want {
			t.Errorf("with %q: got %s, want %s", more, result.Verdict, want)
		}
	}
}

func TestBuiltInKatasCompileWithHoles(t *testing.T) {
	imports := standardLibrary(t)
	for _, s := range load(t, builtIn) {
		for _, holes := range [][]spec.Hole{{spec.StateHole}, {spec.BeforeHole, spec.LetHole, spec.HelpersHole}, {spec.EachHole, spec.NextHole}} {
			s.Holes = holes
			pkg, err := source.Parse([]source.File{{Name: "solution.go", Data: skeleton(t, s, gen.Guided)}, gen.Types()}, imports)
			if err != nil {
				t.Fatal(err)
			}
			for _, fault := range pkg.Errors {
				t.Errorf("%s with the holes %v: %v", s.ID, holes, fault)
			}
		}
	}
}

func TestNodeMutantsFail(t *testing.T) {
	s := walks(t, "")
	checker := check.Checker{Spec: s, Goldens: judge.Goldens{Cases: drawn(t, s)}, Tools: buildtest.Tools, Limit: judge.DefaultLimit, Depth: check.ToVerdict}
	for _, name := range []string{"node-rule-1", "node-undo-1", "node-kept-2"} {
		data, err := gen.DebugSkeleton(s, []string{name}, 0)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		result, err := checker.Check(t.Context(), []source.File{{Name: "solution.go", Data: data}})
		if err != nil {
			t.Fatal(err)
		}
		if result.Verdict != check.Fail {
			t.Errorf("%s: got %s, want a failure", name, result.Verdict)
		}
	}
}
