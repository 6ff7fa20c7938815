package golden

import (
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/spec"
)

// killers returns, for each mutant that some case tells from the model, the smallest
// such case. drills names those of the mutants that make a find-the-bug exercise.
func killers(m *model.Model, s *spec.Spec, cases []judge.Case) (found []judge.Case, drills []string, err error) {
	cases = judge.SmallFirst(cases)
	for _, mutant := range m.Mutants {
		hunt, err := m.Catch(mutant, cases)
		if err != nil {
			return nil, nil, err
		}
		if hunt.Failure == nil {
			continue
		}
		found = append(found, hunt.Failure.Case)
		if mutant.Cause == judge.StaleState { // it also takes a call that leaves something behind
			i := slices.IndexFunc(cases, func(c judge.Case) bool { return !c.Want.IsZero() })
			found = append(found, cases[max(i, 0)])
		}
		if _, ok := mutant.Drill(s); ok {
			drills = append(drills, mutant.Name)
		}
	}
	return found, drills, nil
}
