package tests

import (
	"testing"

	"github.com/kata/kata/internal/suite/bound"
	"github.com/kata/kata/internal/toolchain/build"
)

func TestCataloguePreparesForTheFollowUp(t *testing.T) {
	var claims []bound.Claim
	for _, k := range builtInKatas(t) {
		s := k.Spec
		if s.Complexity.Time == "" || s.Complexity.Calls.Text == "" {
			t.Errorf("%s has no complexity with a bound of calls", s.ID)
		}
		if n := len(s.FollowUps); n < 2 || n > 3 {
			t.Errorf("%s has %d follow-ups, want 2 or 3", s.ID, n)
		}
		claims = append(claims, bound.Claim{Spec: s, Cases: goldensOf(t, k).Cases})
	}
	if err := bound.Check(t.Context(), build.New(), claims...); err != nil {
		t.Error(err)
	}
}
