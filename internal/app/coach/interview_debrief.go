package coach

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/workspace/receipt"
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
			events = append(events, failedEvent(a.Kata, r))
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
		if k, err := c.Catalog.Find(a.Kata); err == nil {
			a.Spec = k.Spec
		}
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
	// A file from the future was saved before the clock was set back.
	if saved := receipt.TakeSnapshot(dir).Modified; s.Ended && saved.After(s.Began.Add(s.Elapsed)) && !saved.After(time.Now()) {
		return nil, errChanged
	}
	k, err := c.Catalog.Find(id)
	if err != nil {
		return nil, err
	}
	checker, err := check.New(ctx, c.Tools, k)
	if err != nil {
		return nil, err
	}
	result, err := checker.Check(ctx, files)
	if err != nil {
		return nil, err
	}
	if result.Verdict == check.Pass {
		result.Cost = checker.Cost(ctx, files)
	}
	return result, nil
}
