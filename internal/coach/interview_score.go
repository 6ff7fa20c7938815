package coach

import (
	"context"
	"slices"
	"time"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
)

// A Scorecard says how an interview stands. Its times count from the beginning.
type Scorecard struct {
	Began          time.Time
	Limit, Elapsed time.Duration
	Ended          bool
	Answers        []Answer
}

// An Answer is what the learner has done on one kata of an interview.
type Answer struct {
	Kata     string
	Passed   bool
	Late     bool
	At       time.Duration // of the first pass
	Took     time.Duration // since the pass before it, of whichever kata
	Mistakes []judge.Cause // one for each failed check before the pass

	// A debrief sets one of these.
	Review   *check.Result // on the solution as it stands, with nothing withheld and the Cost of a pass
	Unjudged error
}

// Causes returns those of the failed checks and of the review.
func (a Answer) Causes() []judge.Cause {
	if a.Review != nil && a.Review.Verdict == check.Fail {
		return append(slices.Clip(a.Mistakes), a.Review.Failure.Cause)
	}
	return a.Mistakes
}

// Over reports whether all that is left is the debrief.
func (s *Scorecard) Over() bool {
	return s.Elapsed >= s.Limit || !slices.ContainsFunc(s.Answers, func(a Answer) bool { return !a.Passed })
}

// Scorecard returns that of the latest interview, or nil if there has been none.
// Work that has passed under go test counts.
func (c *Coach) Scorecard(ctx context.Context) (*Scorecard, error) {
	if _, err := c.Survey(ctx); err != nil {
		return nil, err
	}
	events, err := c.log().Read()
	if err != nil {
		return nil, err
	}
	return score(events, c.Now()), nil
}

func score(events []practice.Event, now time.Time) *Scorecard {
	slices.SortStableFunc(events, func(a, b practice.Event) int { return a.At.Compare(b.At) })
	for i, began := range slices.Backward(events) {
		if began.Kind != practice.InterviewBegan {
			continue
		}
		s := &Scorecard{Began: began.At, Limit: time.Duration(began.Minutes) * time.Minute, Elapsed: max(now.Sub(began.At), 0)}
		for _, id := range began.Katas {
			s.Answers = append(s.Answers, Answer{Kata: id})
		}
		s.replay(events[i+1:])
		return s
	}
	return nil
}

func (s *Scorecard) replay(events []practice.Event) {
	var lastPass time.Duration
	for _, e := range events {
		at := e.At.Sub(s.Began)
		if e.Kind == practice.InterviewEnded {
			s.Ended, s.Elapsed = true, at
			return
		}
		i := slices.IndexFunc(s.Answers, func(a Answer) bool { return a.Kata == e.Kata && !a.Passed })
		if i < 0 {
			continue
		}
		switch a := &s.Answers[i]; e.Kind {
		case practice.Failed:
			a.Mistakes = append(a.Mistakes, e.Cause)
		case practice.Passed:
			a.Passed, a.Late, a.At, a.Took = true, at > s.Limit, at, at-lastPass
			lastPass = at
		}
	}
}
