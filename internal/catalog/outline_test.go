package catalog_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/spec"
)

func TestOutlinesAgreeWithSpecs(t *testing.T) {
	heads := func(katas []*catalog.Kata) (heads []spec.Spec) {
		for _, k := range katas {
			s := k.Spec
			heads = append(heads, spec.Spec{ID: s.ID, Title: s.Title, Track: s.Track, Difficulty: s.Difficulty, LeetCode: s.LeetCode, Order: s.Order, Lists: s.Lists})
		}
		return heads
	}
	all, errAll := catalog.Open(kata.Files).All()
	outlines, errOutlines := catalog.Open(kata.Files).Outlines()
	if err := errors.Join(errAll, errOutlines); err != nil || len(all) == 0 {
		t.Fatalf("%d katas: %v", len(all), err)
	}
	if diff := cmp.Diff(heads(all), heads(outlines)); diff != "" {
		t.Errorf("a built-in spec must give these keys before its statement, in their plainest form (-spec +outline):\n%s", diff)
	}
}
