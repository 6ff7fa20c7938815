package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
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
	Helped   bool          // before the pass, which is possible only once the time is up
	At       time.Duration // of the first pass
	Took     time.Duration // since the pass before it, of whichever kata
	Failures int           // checks that failed in time, before the pass
	Mistakes []judge.Cause // one for each of those that does not repeat the one before

	// A debrief sets one of these.
	Review   *check.Result // on the solution as it stands, with nothing withheld and the Cost of a pass
	Unjudged error
	Spec     *spec.Spec // for the follow-up questions; nil if it is gone
}

// Causes returns those of the failed checks and of the review.
func (a Answer) Causes() []judge.Cause {
	if a.Review != nil && a.Review.Verdict == check.Fail {
		return append(slices.Clip(a.Mistakes), a.Review.Failure.Cause.Blame(a.Review.Failure.Mistake()))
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

func score(events []practice.Event, now time.Time) (s *Scorecard) {
	failed := map[string]practice.Event{} // the latest failure of each kata's attempt
	for e, back := range practice.InOrder(events) {
		switch {
		case e.Kind == practice.InterviewBegan:
			s = &Scorecard{Began: e.At, Limit: time.Duration(e.Minutes) * time.Minute}
			for _, id := range e.Katas {
				s.Answers = append(s.Answers, Answer{Kata: id})
			}
		case s != nil && !s.Ended:
			s.Began = s.Began.Add(-back)
			s.apply(e, e.Repeats(failed[e.Kata]))
		}
		if e.Kind == practice.Failed || e.Kind == practice.Started {
			failed[e.Kata] = e
		}
	}
	if s != nil && !s.Ended {
		s.Elapsed = max(now.Sub(s.Began), 0)
	}
	return s
}

func (s *Scorecard) apply(e practice.Event, repeats bool) {
	at := e.At.Sub(s.Began)
	if e.Kind == practice.InterviewEnded {
		s.Ended, s.Elapsed = true, at
		return
	}
	i := slices.IndexFunc(s.Answers, func(a Answer) bool { return a.Kata == e.Kata && !a.Passed })
	if i < 0 {
		return
	}
	switch a := &s.Answers[i]; e.Kind {
	case practice.Failed:
		if at > s.Limit {
			return
		}
		if a.Failures++; !repeats {
			a.Mistakes = append(a.Mistakes, e.Cause.Blame(e.Mistake))
		}
	case practice.Hinted, practice.Looked:
		a.Helped = true
	case practice.Passed:
		lastPass := slices.MaxFunc(s.Answers, func(a, b Answer) int { return cmp.Compare(a.At, b.At) }).At
		a.Passed, a.Late, a.At, a.Took = true, at > s.Limit, at, at-lastPass
	}
}
