package model_test

import (
	"os"
	"slices"
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
)

func load(t *testing.T, text string) (*spec.Spec, *model.Model) {
	t.Helper()
	s, err := spec.Load("kata.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	m, err := model.Build(t.Context(), tools, s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Close)
	return s, m
}

func TestNearGivesNewLegalCases(t *testing.T) {
	for _, id := range []string{"unique-paths-iii", "binary-tree-paths", "word-search", "target-sum"} {
		t.Run(id, func(t *testing.T) {
			text, err := os.ReadFile("../../../problems/" + id + ".yaml")
			if err != nil {
				t.Fatal(err)
			}
			s, m := load(t, string(text))
			around := s.Suite(nil)
			cases, err := m.Near(7, around, 30)
			if again, _ := m.Near(7, around, 30); err != nil || len(cases) != 30 || !slices.Equal(cases, again) {
				t.Fatalf("got %d cases and %v, want the same 30 twice", len(cases), err)
			}
			for _, c := range cases {
				if why, _ := m.Outside(c.Args); why != "" || slices.ContainsFunc(around, func(o judge.Case) bool { return o.Args == c.Args }) {
					t.Errorf("%s is not new, or not legal: %s", c.Args, why)
				}
				around = append(around, c)
			}
		})
	}
}
