package tests

import (
	"flag"
	"fmt"
	"go/ast"
	"go/types"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
)

var evaluate = flag.Bool("evaluate", false, "score diagnoses on renamed solutions and on every drill, which takes minutes")

var drillsTarget = target{causes: 0.95}

// deepDrills labels the drills that come to a deep mistake which their mutation does not aim at.
var deepDrills = map[string][]judge.Cause{
	// Without its return the search keeps the live board as the answer, goes on, and erases it.
	"knights-tour/return": {judge.UndoneSolution, judge.AliasedPath},
}

func TestDiagnosisOfRenamed(t *testing.T) {
	if !*evaluate {
		t.Skip("needs -evaluate")
	}
	set := labelledSet(t, wrongDir)
	for i, m := range set {
		set[i].files = renamed(t, m.files, checkerOf(t, build.New(), m.kata()).Spec.Signature.Name)
	}
	scoreSet(t, set, learnersTarget)
}

// renamed gives a meaningless name to all that files declare, except the entry
// function and exported methods, which an interface may ask for. No line moves.
func renamed(t *testing.T, files []source.File, entry string) []source.File {
	t.Helper()
	pkg, err := source.Parse(files, nil)
	if err != nil {
		t.Fatal(err)
	}
	// One new name for each old one keeps any shadowing, which may be the mistake.
	names := map[string]string{}
	var edits []source.Edit
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			id, ok := node.(*ast.Ident)
			if !ok || id.Name == entry || !renamable(pkg.Info.ObjectOf(id), pkg.Types) {
				continue
			}
			if names[id.Name] == "" {
				names[id.Name] = fmt.Sprint("q", len(names))
			}
			edits = append(edits, source.Edit{Pos: id.Pos(), End: id.End(), Text: names[id.Name]})
		}
	}
	if len(edits) == 0 {
		t.Fatalf("nothing to rename in %s", files[0].Name)
	}
	return pkg.Apply(edits)
}

func renamable(object types.Object, own *types.Package) bool {
	if object == nil || object.Pkg() != own || object.Name() == "_" {
		return false
	}
	switch object := object.(type) {
	case *types.PkgName:
		return false
	case *types.Func:
		return object.Name() != "init" && (object.Signature().Recv() == nil || !object.Exported())
	}
	return true
}

func TestDiagnosisOfDrills(t *testing.T) {
	if !*evaluate {
		t.Skip("needs -evaluate")
	}
	var set []mistake
	for _, k := range builtInKatas(t) {
		set = append(set, drillsOf(t, k)...)
	}
	scoreSet(t, set, drillsTarget)
}

func drillsOf(t *testing.T, k *catalog.Kata) (set []mistake) {
	t.Helper()
	drills := checkerOf(t, build.New(), k.Spec.ID).Goldens.Drills
	for _, mutant := range gen.Mutants(k.Spec) {
		data, ok := mutant.Drill(k.Spec)
		if !ok || !slices.Contains(drills, mutant.Name) {
			continue
		}
		m := mistake{name: path.Join(k.Spec.ID, mutant.Name), files: []source.File{{Name: "solution.go", Data: data}}}
		m.causes = deepDrills[m.name]
		if mutant.Cause != "" {
			m.causes = []judge.Cause{mutant.Cause}
		}
		set = append(set, m)
	}
	return set
}

// BenchmarkDiagnosis reports how much longer a failing check takes for being explained.
func BenchmarkDiagnosis(b *testing.B) {
	tools := build.New()
	for _, m := range slices.Concat(labelledSet(b, wrongDir), labelledSet(b, stylesDir)) {
		b.Run(m.name, func(b *testing.B) {
			explained := checkerOf(b, tools, m.kata())
			plain := explained
			plain.VerdictOnly = true
			var added time.Duration
			for b.Loop() {
				added += timeCheck(b, explained, m.files) - timeCheck(b, plain, m.files)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(added.Seconds()/float64(b.N), "added-s/op")
		})
	}
}

// timeCheck times a check of files as if just edited, so that Go's build cache does not know them.
func timeCheck(b *testing.B, checker check.Checker, files []source.File) time.Duration {
	start := time.Now()
	edited := slices.Clone(files)
	edited[0].Data = fmt.Appendf(slices.Clone(files[0].Data), "\nconst edited = %d\n", start.UnixNano())
	if result := checkFiles(b, checker, edited); result.Verdict != check.Fail {
		b.Fatalf("verdict %s, want %s: %s", result.Verdict, check.Fail, result.Message())
	}
	return time.Since(start)
}
