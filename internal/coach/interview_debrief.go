package coach

import (
	"context"
	"errors"
	"os"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
)

var errChanged = errors.New("the solution has changed since the interview")

// EndInterview stops the clock of the interview that s scores, and adds the reviews to s.
// They come first, so that an interrupted debrief leaves the interview as it was.
func (c *Coach) EndInterview(ctx context.Context, s *Scorecard) error {
	if err := c.Debrief(ctx, s); err != nil {
		return err
	}
	// A mistake that was left in the file is one to drill too, but no failed check of the interview's.
	events := []practice.Event{{Kind: practice.InterviewEnded}}
	for _, a := range s.Answers {
		if r := a.Review; !a.Passed && r != nil && r.Verdict == check.Fail {
			events = append(events, practice.Event{Kind: practice.Failed, Kata: a.Kata, Cause: r.Failure.Cause, Case: r.Failure.Case.Name})
		}
	}
	if err := c.Record(events...); err != nil {
		return err
	}
	s.Ended = true
	return nil
}

// Debrief adds the reviews to s. A kata that cannot be judged, its folder or its spec
// being gone, is left Unjudged: it must not keep an interview from ending.
func (c *Coach) Debrief(ctx context.Context, s *Scorecard) error {
	for i := range s.Answers {
		a := &s.Answers[i]
		a.Review, a.Unjudged = c.review(ctx, s, a.Kata)
	}
	return ctx.Err()
}

func (c *Coach) review(ctx context.Context, s *Scorecard, id string) (*check.Result, error) {
	dir := c.Workspace.Dir(id)
	files, err := solution.Read(dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil, errors.New("its folder is gone")
	} else if err != nil {
		return nil, err
	}
	if s.Ended && judge.TakeSnapshot(dir).Modified.After(s.Began.Add(s.Elapsed)) {
		return nil, errChanged
	}
	k, err := c.Catalog.Find(id)
	if err != nil {
		return nil, err
	}
	goldens, err := k.Goldens(ctx, c.Tools)
	if err != nil {
		return nil, err
	}
	checker := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: c.Tools}
	result, err := checker.Check(ctx, files)
	if err != nil {
		return nil, err
	}
	if result.Verdict == check.Pass {
		result.Cost = checker.Cost(ctx, files)
	}
	return result, nil
}
