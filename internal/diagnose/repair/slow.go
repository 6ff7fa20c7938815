package repair

import (
	"math"
	"slices"

	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

const (
	wastefulCases = 6
	wastefulSteps = 8000 // that the solution may take on one of them
)

// quicker is the first look for a solution that is too slow, on whose failing case most
// candidates would use up their steps. It returns the mends that are right on small
// cases where the solution is wasteful and that save steps there, the quickest first.
func (s *Search) quicker(mends []Mend, total int) ([]Mend, error) {
	cases := s.ordinary(3 * firstCases)
	s.Bench.Use(cases, func(int) int { return wastefulSteps })
	own, err := s.Bench.Survey(trial.Candidate{})
	if err != nil {
		return nil, err
	}
	own = slices.DeleteFunc(own, func(o edit.Outcome) bool { return o.Ending != trial.Right })
	slices.SortStableFunc(own, func(a, b edit.Outcome) int { return b.Steps*(a.Case.Calls+10) - a.Steps*(b.Case.Calls+10) })
	cases = cases[:min(len(cases), smallest)]
	for _, o := range own[:min(len(own), wastefulCases)] {
		cases = append(cases, o.Case)
	}
	s.Bench.Use(cases, func(int) int { return wastefulSteps })
	outcomes, err := s.Bench.Screen(candidates(append([]Mend{nil}, mends...)), math.MaxInt, 0, total)
	if err != nil {
		return nil, err
	}
	var order []int
	for i, o := range outcomes[1:] {
		if o.Ending == trial.Right && o.Steps < outcomes[0].Steps*9/10 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return outcomes[i+1].Steps - outcomes[j+1].Steps })
	quicker := make([]Mend, len(order))
	for i, at := range order {
		quicker[i] = mends[at]
	}
	s.Bench.Use(s.ordinary(firstCases), func(int) int { return wastefulSteps })
	outcomes, err = s.Bench.Screen(candidates(quicker), firstEffort, firstCases, total)
	var sound []Mend
	for i, o := range outcomes {
		if s.Survives(o) {
			sound = append(sound, quicker[i])
		}
	}
	return sound, err
}
