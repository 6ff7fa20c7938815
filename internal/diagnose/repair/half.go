package repair

import (
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

const (
	halfCases  = 60
	leastCured = 4  // of those cases
	mostRivals = 10 // of the edits that bring the solution closer
)

// Closest returns the edit that cures the most cases, the failing one among them, and then those that do nearly as well.
// The first seems to mend one mistake of several if it is a natural one, cures a good share, and has no rival elsewhere. Call Repairs first.
func (s *Search) Closest() (closest []edit.Edit, mendsOne bool) {
	if len(s.closer) == 0 {
		return nil, false
	}
	s.useCases(halfCases)
	own, err := s.Bench.Survey(trial.Candidate{})
	if err != nil {
		return nil, false
	}
	var rivals []graded
	for _, h := range s.closer[:min(len(s.closer), mostRivals)] {
		rivals = append(rivals, graded{Edit: h.Edit, gain: s.cures(h.Edit, own)})
	}
	slices.SortStableFunc(rivals, byGain)
	best, alone := rivals[0], true
	for _, e := range rivals {
		if 4*e.gain >= 3*best.gain {
			closest, alone = append(closest, e.Edit), alone && s.line(e.Pos).Beside(s.line(best.Pos))
		}
	}
	failing := len(slices.DeleteFunc(own, func(o edit.Outcome) bool { return o.Ending == trial.Right || o.Ending == trial.TooLong }))
	natural := best.Cost <= edit.Slip || best.Mends == judge.MissingGuard || best.Mends == judge.WrongCondition
	return closest, alone && natural && best.gain >= leastCured && 2*best.gain >= failing && best.gain < failing
}

// cures counts the cases that e puts right, or returns 0 if it leaves the failing one wrong.
// A case that it spoils may have been right by luck, but outweighs a few.
func (s *Search) cures(e edit.Edit, own []edit.Outcome) (cured int) {
	const spoiling = 3
	outcomes, _ := s.Bench.Survey(edit.Candidate(e)) // after an error none is Right
	for i, o := range outcomes {
		switch was, is := own[i].Ending == trial.Right, o.Ending == trial.Right; {
		case !is && o.Case.Args == s.Failure.Case.Args:
			return 0
		case !is && was:
			cured -= spoiling
		case is && !was && own[i].Ending != trial.TooLong:
			cured++
		}
	}
	return max(cured, 0)
}

// Filling returns the edit that brings the solution closest, if it adds a statement on a variable that nothing sets. Call Repairs first.
func (s *Search) Filling() (_ edit.Edit, ok bool) {
	if len(s.closer) == 0 || s.closer[0].Mends != judge.MissingStatement {
		return edit.Edit{}, false
	}
	e := s.closer[0].Edit
	return e, slices.ContainsFunc(s.List.Unset, func(v *types.Var) bool { return e.Adds(v.Name()) })
}

// Slowed returns an edit with which the failing case came right, and no answer was wrong before
// another case took too long. Call Repairs first.
func (s *Search) Slowed() (_ edit.Edit, ok bool) {
	if len(s.slowed) != 1 {
		return edit.Edit{}, false
	}
	return s.slowed[0], true
}
