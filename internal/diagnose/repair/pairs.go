package repair

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

const (
	glanceCases = 4  // on which an edit must do no harm, for a longer look
	closerCases = 24 // on which it must show that it brings the solution closer
	closerSteps = 4_000_000
	mostCloser  = 8
	dearestHalf = 5 // the cost of an edit that may be one of two
)

// A scored edit does better than the solution as it is, by its gain.
type scored struct {
	edit.Edit
	gain int
}

// closer returns the edits with which the solution does better than as it is, the best first and at most two for a line.
func (s *Search) closer() ([]edit.Edit, error) {
	var better []scored
	for _, e := range s.List.Edits {
		if e.Cost <= dearestHalf {
			better = append(better, scored{Edit: e})
		}
	}
	better, err := s.gaining(better, glanceCases, 0)
	if err == nil {
		better, err = s.gaining(better, closerCases, 1)
	}
	var edits []edit.Edit
	taken := map[judge.Place]int{}
	for _, e := range better {
		if taken[s.line(e.Pos)]++; taken[s.line(e.Pos)] <= 2 && len(edits) < mostCloser {
			edits = append(edits, e.Edit)
		}
	}
	return edits, err
}

// gaining returns the edits that gain at least so much on so many cases, the best first.
func (s *Search) gaining(edits []scored, cases, least int) (kept []scored, err error) {
	s.Use(cases)
	candidates := []trial.Candidate{{}}
	for _, e := range edits {
		candidates = append(candidates, edit.Candidate(e.Edit))
	}
	rows, err := s.Bench.Surveys(candidates, closerSteps)
	for i := 1; i < len(rows); i++ {
		if gain := score(rows[i]...) - score(rows[0]...); gain >= least {
			kept = append(kept, scored{edits[i-1].Edit, gain})
		}
	}
	slices.SortStableFunc(kept, func(a, b scored) int { return cmp.Or(b.gain-a.gain, a.Cost-b.Cost) })
	return kept, err
}

// score counts a right answer most, a wrong one of about the right size less, and no answer not at all.
func score(outcomes ...edit.Outcome) (score int) {
	for _, o := range outcomes {
		switch {
		case o.Ending == trial.Right && o.Case.Want.IsZero(): // which doing nothing gets right too
			score += trial.Alike + 1
		case o.Ending == trial.Right:
			score += 3 * trial.Alike
		case o.Ending == trial.Wrong:
			score += 1 + o.Likeness
		}
	}
	return score
}

// pairs returns each edit that brings the solution closer: alone, which the work before may not have reached, and then with each small one.
func (s *Search) pairs() (mends []Mend, err error) {
	closer, err := s.closer()
	s.nearer, mends = closer, singly(closer)
	for _, second := range s.List.Edits {
		for _, first := range closer {
			if second.Cost <= dearestHalf && edit.Compatible(first, second) {
				mends = append(mends, Mend{first, second})
			}
		}
	}
	return mends, err
}

// guiltyFirst orders the edits of m by what each alone does for the failing case, so that the line
// that is shown explains the input that is shown. Those that do alike stand as in the source.
func (s *Search) guiltyFirst(m Mend) Mend {
	if len(m) == 1 {
		return m
	}
	gains := map[token.Pos]int{}
	for _, e := range m {
		alone, _ := s.runOn(s.Failure.Case, s.steps(s.Failure.Case), e)
		gains[e.Pos] = max(gains[e.Pos], score(alone))
	}
	return slices.SortedStableFunc(slices.Values(m), func(a, b edit.Edit) int {
		return cmp.Or(gains[b.Pos]-gains[a.Pos], cmp.Compare(a.Pos, b.Pos))
	})
}

// repeats returns the mends of one mistake made in several places, cheapest first. No part need bring the solution closer.
func (s *Search) repeats() (mends []Mend) {
	for _, edits := range s.List.Repeats(s.Code) {
		mends = append(mends, edits)
	}
	slices.SortStableFunc(mends, func(a, b Mend) int { return a.cost() - b.cost() })
	return mends
}
