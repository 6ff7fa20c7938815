package tests

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
)

func modelOf(t *testing.T, s *spec.Spec) *model.Model {
	t.Helper()
	m, err := model.Build(t.Context(), tools, s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Close)
	return m
}

func allows(t *testing.T, m *model.Model, args value.Value) bool {
	t.Helper()
	why, err := m.Outside(args)
	if err != nil {
		t.Fatal(err)
	}
	return why == ""
}

// TestCasesMeetWhere completes TestCatalogueGoldens, which checks the limits that need no compiler.
func TestCasesMeetWhere(t *testing.T) {
	t.Parallel()
	for _, k := range builtInKatas(t) {
		if k.Spec.Where.Text == "" {
			continue
		}
		t.Run(k.Spec.ID, func(t *testing.T) {
			t.Parallel()
			m := modelOf(t, k.Spec)
			for _, c := range k.Spec.Suite(goldensOf(t, k).Cases) {
				if !allows(t, m, c.Args) {
					t.Errorf("%s is outside the limits: %s", c.Name, c.Args)
				}
			}
		})
	}
}

func TestKnightsTourAllowsJustTheStartsWithATour(t *testing.T) {
	t.Parallel()
	s := findKata(t, "knights-tour").Spec
	m, rules := modelOf(t, s), s.Rules()
	for rows := 1; rows <= 5; rows++ {
		for cols := 1; cols <= 5; cols++ {
			for square := range rows * cols {
				args := value.Object(rules.Params, []value.Value{value.Int(rows), value.Int(cols), value.Int(square / cols), value.Int(square % cols)})
				c, err := m.Solve(args)
				if err != nil {
					t.Fatal(err)
				}
				if allowed, tour := allows(t, m, args), !rules.Nothing(args, c.Want); allowed != tour {
					t.Errorf("%s: allowed is %t, has a tour is %t", args, allowed, tour)
				}
			}
		}
	}
}

func TestWordBreakLimitsTheAnswer(t *testing.T) {
	t.Parallel()
	s := findKata(t, "word-break-ii").Spec
	m := modelOf(t, s)
	var verdicts []bool
	for letters := 16; letters <= 19; letters++ {
		args := value.Object(s.Rules().Params, []value.Value{value.String(strings.Repeat("a", letters)), `["a","aa"]`})
		c, err := m.Solve(args)
		if err != nil {
			t.Fatal(err)
		}
		size := 0
		for _, sentence := range c.Want.Items() {
			size += len(sentence.Text())
		}
		allowed := allows(t, m, args)
		if allowed != (size <= 100_000) {
			t.Errorf("%s: allowed is %t with an answer of %d characters", args, allowed, size)
		}
		verdicts = append(verdicts, allowed)
	}
	if !slices.Contains(verdicts, true) || !slices.Contains(verdicts, false) {
		t.Errorf("the inputs lie on one side of the limit: %v", verdicts)
	}
}
