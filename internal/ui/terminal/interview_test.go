package terminal

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge"
)

func TestDebriefAfterTheDeadline(t *testing.T) {
	passed := func(cost check.Cost) *check.Result { return &check.Result{Verdict: check.Pass, Cost: &cost} }
	card := &coach.Scorecard{Limit: 30 * time.Minute, Elapsed: 48 * time.Hour, Ended: true, Answers: []coach.Answer{
		{Kata: "subsets", Passed: true, At: 605 * time.Second, Took: 605 * time.Second, Failures: 4,
			Mistakes: []judge.Cause{judge.MissingUndo, judge.AliasedPath, judge.MissingUndo},
			Review:   passed(check.Cost{Calls: 64, ModelCalls: 32})},
		{Kata: "n-queens", Passed: true, Late: true, Helped: true, At: 1865 * time.Second, Took: 21 * time.Minute,
			Review: passed(check.Cost{Calls: 9000, ModelCalls: 552, AtLeast: true, Excessive: true})},
		{Kata: "word-search", Unjudged: errors.New("its folder is gone")},
	}}
	const want = `Debrief: 1 of 3 passed in time, 1 late. The time ran out at 30:00.

✓ subsets: passed at 10:05
  4 failed checks (3 without repeats)
    2 × missing-undo: an undo is missing or wrong
    1 × aliased-path: a slice or a map is overwritten while in use
  Recursive calls: 64, against the model's 32

✓ n-queens: passed late and with help, at 31:05, 21:00 after the previous pass
  No failed checks while the clock ran
  Recursive calls: 9000 or more, against the model's 552; skip choices sooner

✗ word-search: not passed
  No failed checks while the clock ran
  Not judged: its folder is gone

Read about a mistake: kata explain missing-undo
Read about a mistake: kata explain aliased-path
Go on practising: kata next
`
	if diff := cmp.Diff(want, Style{}.Debrief(card, func(id string) string { return id })); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
