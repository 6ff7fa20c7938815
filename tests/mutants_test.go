//go:build full

package tests

import (
	"path"
	"slices"
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// strayDrills labels the drills that come to another mistake than their mutation aims at.
var strayDrills = map[string][]judge.Cause{
	// No experiment bears the memo's fault out, so only the symptom is named.
	"flip-game-ii/memo-seen": {judge.MissingResults},
	// The helper that copies the path also reverses it, so a copy alone mends nothing.
	"word-ladder-ii/copy": {judge.InvalidResults},
}

func TestCatalogueVerifies(t *testing.T) {
	t.Parallel()
	if out, err := installed(t).command("..", "verify").CombinedOutput(); err != nil {
		t.Errorf("kata verify: %v\n%s", err, out)
	}
}

// TestDrills wants every drill to fail, with the cause that its mutation aims at or else with no deep one.
func TestDrills(t *testing.T) {
	t.Parallel()
	for _, k := range builtInKatas(t) {
		for _, e := range drillsOf(t, k) {
			t.Run(e.name, func(t *testing.T) {
				t.Parallel()
				got := e.checkWith(t, check.Checker{Limit: e.limit(), Depth: check.ToCause})
				if !e.verdictRight(got) || e.falseDeep(got) || e.causes != nil && !e.causeRight(got) {
					t.Errorf("got %v, labelled %v", got, e.causes)
				}
			})
		}
	}
}

func drillsOf(t *testing.T, k *catalog.Kata) (drills []entry) {
	t.Helper()
	names := goldensOf(t, k).Drills
	for _, mutant := range gen.Mutants(k.Spec) {
		data, ok := mutant.Drill(k.Spec)
		if !ok || !slices.Contains(names, mutant.Name) {
			continue
		}
		s := subject{path.Join(k.Spec.ID, mutant.Name), k, []source.File{{Name: "solution.go", Data: data}}}
		l := label{wrong: true, causes: strayDrills[s.name]}
		if l.causes == nil && mutant.Cause != "" {
			l.causes = []judge.Cause{mutant.Cause}
		}
		drills = append(drills, entry{s, l})
	}
	return drills
}
