package coach

import (
	"errors"
	"testing"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/workspace"
)

func TestNextLeadsToAReview(t *testing.T) {
	w, err := workspace.Init(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	now := time.Now()
	c := &Coach{Workspace: w, Catalog: catalog.Open(), Tools: build.New(), Now: func() time.Time { return now }, Warn: func(m string) { t.Error(m) }}
	k, err := c.Catalog.Find("permutations")
	if err != nil {
		t.Fatal(err)
	}
	next := func(override gen.Level, why practice.Reason, level gen.Level, archives bool) {
		t.Helper()
		step, err := c.Next(t.Context(), []*catalog.Kata{k}, override)
		if err != nil || step.Reason != why || step.Started.Level != level || (step.Started.Archived != "") != archives {
			t.Fatalf("got reason %v, %+v, %v; want reason %v at %q, archiving: %v", step.Reason, step.Started, err, why, level, archives)
		}
	}
	record := func(e practice.Event) {
		t.Helper()
		if err := c.Record(e); err != nil {
			t.Fatal(err)
		}
	}
	next("", practice.New, gen.Guided, false)
	next("", practice.Unfinished, gen.Guided, false)
	record(practice.Event{Kind: practice.Passed, Kata: k.Spec.ID})
	next("", practice.NothingDue, "", false)
	now = now.AddDate(0, 0, 5)
	next("", practice.Review, gen.Frame, true)
	next(gen.Blank, practice.Unfinished, gen.Blank, true)

	record(practice.Event{Kind: practice.InterviewBegan, Katas: []string{k.Spec.ID}, Minutes: 30})
	if _, err := c.Hint(t.Context(), k); !errors.Is(err, ErrInterview) {
		t.Errorf("a hint during an interview: got %v", err)
	}
	now = now.Add(31 * time.Minute)
	if err := c.Look(k); err != nil {
		t.Errorf("a look after the deadline: got %v", err)
	}
}
