package repair

import (
	"context"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// What a memo saves is measured on so many cases, within so many steps for all the mends.
const (
	savingCases = 40
	savingSteps = 6_000_000
)

// RightIfPatient reports whether an edit, however much slower it makes the search, gets the failing case right and no other wrong.
func (s *Search) RightIfPatient(e edit.Edit) bool {
	if failing, err := s.runOn(s.Failure.Case, 10*failingSteps, e); err != nil || failing.Ending != trial.Right {
		return false
	}
	s.Use(firstCases)
	others, err := s.Bench.Survey(edit.Candidate(e))
	return err == nil && !slices.ContainsFunc(others, func(o edit.Outcome) bool { return o.Ending != trial.Right && o.Ending != trial.TooLong })
}

// keepingMemo puts first the mends with which the memo still saves a tenth of the work that it did.
// The rest only switch it off, and the plainest way to do that comes next.
func (s *Search) keepingMemo(mends []Mend) ([]Mend, error) {
	s.Use(savingCases)
	rows, err := s.Bench.Surveys(candidates(append([]Mend{{*s.NoMemo}, nil}, mends...)), savingSteps)
	saved := make([]int, 2+len(mends))
	for i, row := range rows {
		saved[i] = stepsOf(rows[0]) - stepsOf(row)
	}
	asWritten, mended := saved[1], saved[2:]
	var saving, plainest, rest []Mend
	for i, m := range mends {
		switch {
		case mended[i] > max(0, asWritten/10) && !s.spoilsMemo(m):
			saving = append(saving, m)
		case s.dropsMemo(m):
			plainest = append(plainest, m)
		default:
			rest = append(rest, m)
		}
	}
	return slices.Concat(saving, plainest, rest), err
}

// spoilsMemo reports whether m adds a statement, or has an entry stored elsewhere than it is looked up. Either is apt to spoil
// a faulty memo just enough for the suite to pass. One that outlives a call does need a statement to empty it.
func (s *Search) spoilsMemo(m Mend) bool {
	return m[0].Mends == judge.MissingStatement && s.Failure.Cause != judge.StaleState || len(m) == 1 && s.List.PartsTwins(m[0])
}

func (s *Search) dropsMemo(m Mend) bool {
	return len(m) == 1 && m[0].Pos == s.NoMemo.Pos && m[0].Mends == s.NoMemo.Mends
}

// widerKey returns the best repair that adds to the key of a faulty memo, where the others would only do without it.
func (s *Search) widerKey(ctx context.Context, others []Repair) ([]Repair, error) {
	if s.NoMemo == nil || len(others) > 0 && !s.dropsMemo(others[0].Mend) && !s.spoilsMemo(others[0].Mend) {
		return others, nil
	}
	wider, err := s.confirmFirst(ctx, singly(s.List.Keys))
	if wider == nil {
		return others, err
	}
	return wider, nil
}

func stepsOf(outcomes []edit.Outcome) (steps int) {
	for _, o := range outcomes {
		steps += o.Steps
	}
	return steps
}
