package repair

import (
	"context"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// What a memo saves is measured on so many cases, within so many steps for all the mends.
const (
	savingCases = 40
	savingSteps = 10_000_000
)

// RightIfPatient reports whether an edit, however much slower it makes the search, gets the failing case right and no other wrong.
func (s *Search) RightIfPatient(e edit.Edit) bool {
	if failing, err := s.runOn(s.Failure.Case, 10*failingSteps, e); err != nil || failing.Ending != trial.Right {
		return false
	}
	s.useCases(firstCases)
	others, err := s.Bench.Survey(edit.Candidate(e))
	return err == nil && !slices.ContainsFunc(others, func(o edit.Outcome) bool { return o.Ending != trial.Right && o.Ending != trial.TooLong })
}

// keepingMemo returns the mends with which a faulty memo still saves work, first those with which that is a tenth of what it did.
// The plainest ways to switch it off lead the others: first without the lookup, which has the key.
func (s *Search) keepingMemo(mends []Mend) (keeping, others []Mend, _ error) {
	var runs []Mend // each mend without the memo and with it, after the solution as it is written
	for _, m := range append([]Mend{nil}, mends...) {
		apart := slices.DeleteFunc(slices.Clone(m), func(e edit.Edit) bool { return !edit.Compatible(e, *s.NoMemo) })
		runs = append(runs, append(apart, *s.NoMemo), m)
	}
	s.useCases(savingCases)
	rows, err := s.Bench.Surveys(candidates(runs), savingSteps)
	saved := make([]int, 1+len(mends))
	for i := range len(rows) / 2 {
		saved[i] = stepsOf(rows[2*i]) - stepsOf(rows[2*i+1])
	}
	var slight, lookups, plainest []Mend
	for i, m := range mends {
		switch {
		case saved[1+i] > max(0, saved[0]/10) && !s.spoilsMemo(m):
			keeping = append(keeping, m)
		case saved[1+i] > 0 && !s.spoilsMemo(m):
			slight = append(slight, m)
		case s.dropsEarlyReturn(m):
			lookups = append(lookups, m)
		case s.dropsMemo(m):
			plainest = append(plainest, m)
		default:
			others = append(others, m)
		}
	}
	return append(keeping, slight...), slices.Concat(lookups, plainest, others), err
}

// spoilsMemo reports whether m adds a statement, or has an entry stored elsewhere than it is looked up. Either is apt to spoil
// a faulty memo just enough for the suite to pass. One that outlives a call does need a statement to empty it,
// and one that starts with zeros may need one to fill it.
func (s *Search) spoilsMemo(m Mend) bool {
	return m[0].Mends == judge.MissingStatement && s.Failure.Cause != judge.StaleState && !m[0].Fills() || len(m) == 1 && s.List.PartsTwins(m[0])
}

func (s *Search) dropsEarlyReturn(m Mend) bool {
	if len(m) > 1 || m[0].Mends != judge.ExtraStatement {
		return false
	}
	words := strings.Fields(s.Code.Between(m[0].Pos, m[0].Changes()[0].End))
	return words[0] == "if" && slices.Contains(words, "return")
}

func (s *Search) dropsMemo(m Mend) bool {
	return len(m) == 1 && m[0].Pos == s.NoMemo.Pos && m[0].Mends == s.NoMemo.Mends
}

// aroundMemo is bestOf where a memo is at fault. A wider type or key comes before the mends that may only do without the memo.
func (s *Search) aroundMemo(ctx context.Context, mends []Mend) ([]Repair, error) {
	keeping, others, err := s.keepingMemo(mends)
	if err != nil {
		return nil, err
	}
	if repairs, err := s.bestOf(ctx, keeping); repairs != nil || err != nil {
		return repairs, err
	}
	if !s.widened {
		s.widened = true
		if repairs, err := s.confirm(ctx, singly(s.slightPlain(), s.List.Keys), 1); repairs != nil || err != nil {
			return repairs, err
		}
	}
	repairs, err := s.bestOf(ctx, others)
	s.Memoless = repairs != nil && (s.dropsEarlyReturn(repairs[0].Mend) || s.dropsMemo(repairs[0].Mend))
	return repairs, err
}

func stepsOf(outcomes []edit.Outcome) (steps int) {
	for _, o := range outcomes {
		steps += o.Steps
	}
	return steps
}
