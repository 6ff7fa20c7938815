package coach

import (
	"testing"
	"time"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/workspace"
)

func TestNextLeadsToAReview(t *testing.T) {
	w, err := workspace.Init(t.TempDir(), kata.Files)
	if err != nil {
		t.Fatal(err)
	}
	now := time.Now()
	c := &Coach{Workspace: w, Catalog: catalog.Open(kata.Files), Tools: build.New(), Now: func() time.Time { return now }, Warn: func(m string) { t.Error(m) }}
	k, err := c.Catalog.Find("permutations")
	if err != nil {
		t.Fatal(err)
	}
	next := func(override spec.Level, why practice.Reason, level spec.Level, archives bool) {
		t.Helper()
		step, err := c.Next(t.Context(), []*catalog.Kata{k}, Wish{Level: override})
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
	next("", practice.New, spec.Guided, false)
	next("", practice.Unfinished, spec.Guided, false)
	record(practice.Event{Kind: practice.Passed, Kata: k.Spec.ID})
	next("", practice.NothingDue, "", false)
	now = now.AddDate(0, 0, 5)
	next("", practice.Review, spec.Frame, true)
	next(spec.Blank, practice.Unfinished, spec.Blank, true)

	record(practice.Event{Kind: practice.InterviewBegan, Katas: []string{k.Spec.ID}, Minutes: 30})
	if mode := c.Mode(k.Spec.ID); mode.Allows(help.Hint) {
		t.Errorf("during an interview: got the mode %v, which allows a hint", mode)
	}
	now = now.Add(31 * time.Minute)
	if mode := c.Mode(k.Spec.ID); mode != help.Practice {
		t.Errorf("after the deadline: got the mode %v, want practice", mode)
	}
}
