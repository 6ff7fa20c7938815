package repair

import (
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

const (
	halfCases  = 60
	leastCured = 4 // of those cases
)

// Half returns an edit that seems to mend one mistake of several: it cures the failing case and a good
// share of the others that fail, spoils none, and no edit elsewhere does nearly as well. Call Repairs first.
func (s *Search) Half() (best edit.Edit, ok bool) {
	if len(s.closer) == 0 {
		return best, false
	}
	s.useCases(halfCases)
	own, err := s.Bench.Survey(trial.Candidate{})
	if err != nil {
		return best, false
	}
	cured := make([]int, len(s.closer))
	for i, e := range s.closer {
		cured[i] = s.cures(e, own)
	}
	most := slices.Max(cured)
	best = s.closer[slices.Index(cured, most)]
	for i, e := range s.closer {
		if 4*cured[i] > 3*most && !s.line(e.Pos).Beside(s.line(best.Pos)) {
			return best, false
		}
	}
	failing := len(slices.DeleteFunc(own, func(o edit.Outcome) bool { return o.Ending == trial.Right || o.Ending == trial.TooLong }))
	return best, most >= leastCured && 2*most >= failing && most < failing
}

// cures counts the cases that e puts right, or returns 0 if it spoils one or leaves the failing one wrong.
func (s *Search) cures(e edit.Edit, own []edit.Outcome) (cured int) {
	outcomes, _ := s.Bench.Survey(edit.Candidate(e)) // after an error none is Right
	for i, o := range outcomes {
		switch was, is := own[i].Ending == trial.Right, o.Ending == trial.Right; {
		case !is && (was || o.Case.Args == s.Failure.Case.Args):
			return 0
		case is && !was && own[i].Ending != trial.TooLong:
			cured++
		}
	}
	return cured
}

// Slowed returns an edit with which the failing case came right, and no answer was wrong before
// another case took too long. Call Repairs first.
func (s *Search) Slowed() (_ edit.Edit, ok bool) {
	if len(s.slowed) != 1 {
		return edit.Edit{}, false
	}
	return s.slowed[0], true
}

// HelpsBeside reports whether an edit at most a line from pos brings the solution closer. Call Repairs first.
func (s *Search) HelpsBeside(pos token.Pos) bool {
	return slices.ContainsFunc(s.closer, func(e edit.Edit) bool { return s.line(e.Pos).Beside(s.line(pos)) })
}
