package terminal

import (
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
)

func TestEveryFailedCheckIsCounted(t *testing.T) {
	one := []judge.Cause{judge.Panic}
	for want, attempt := range map[string]*practice.Attempt{
		"1 hint":                              {Hints: 1},
		"1 failed check":                      {Failures: 1, Mistakes: one},
		"5 failed checks (1 without repeats)": {Failures: 5, Mistakes: one},
	} {
		if got := helpAndTrouble(attempt); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
