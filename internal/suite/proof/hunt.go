package proof

import (
	"cmp"
	"math"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
)

const (
	huntRounds   = 3
	huntInputs   = 250 // drawn in each round
	huntSurveys  = 60  // cases in which near misses are looked for
	surveyEffort = 24_000
	nearMisses   = 2 // kept for each suspect
)

// Near draws n legal inputs that are a small change away from those given.
type Near func(seed uint64, around []judge.Case, n int) ([]judge.Case, error)

// Hunt looks for inputs that catch the suspects which no drawn one does, and
// returns them. It changes near misses: inputs on which a suspect left out a
// large part of the search, and was only lucky that no answer lay there.
func (p *Prover) Hunt(cases []judge.Case, near Near, seed uint64) (telling []judge.Case, err error) {
	for round := range uint64(huntRounds) {
		around, err := p.groups[0].nearMisses(tryingOrder(cases))
		if err != nil || around == nil {
			return telling, err
		}
		drawn, err := near(seed+round, around, huntInputs)
		if err != nil {
			return nil, err
		}
		found, err := p.Try(drawn)
		if err != nil {
			return nil, err
		}
		telling, cases = append(telling, found...), append(drawn, around...)
	}
	return telling, nil
}

// nearMisses returns for each free suspect the cases on which it skips most, for their size.
// Where none skips anything, they are the cases with the richest searches.
func (g *group) nearMisses(cases []judge.Case) (misses []judge.Case, err error) {
	right, err := g.use(cases[max(0, len(cases)-huntSurveys):], surveyEffort)
	if err != nil {
		return nil, err
	}
	keep := func(saved func(i int) int) {
		worth := func(i int) float64 {
			return math.Log1p(float64(max(saved(i), 0))) / math.Log(float64(2+len(right[i].Case.Args)))
		}
		order := make([]int, len(right))
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(worth(j), worth(i)) })
		for _, i := range order[:min(nearMisses, len(order))] {
			if saved(i) > 0 {
				misses = append(misses, right[i].Case)
			}
		}
	}
	keep(func(i int) int { return right[i].Steps })
	for _, s := range slices.DeleteFunc(g.free(), func(s *Suspect) bool { return s.Slower }) {
		outcomes, err := g.Survey(s.candidate)
		if err != nil {
			return nil, err
		}
		keep(func(i int) int { return right[i].Steps - outcomes[i].Steps })
	}
	return misses, nil
}

const wrappedCall = "wrapped"

// Wrapped returns the numbers that a search in 32 bits comes to on c, in place of larger ones.
func (p *Prover) Wrapped(c judge.Case) ([]value.Value, error) {
	g := p.groups[0]
	i := slices.IndexFunc(g.suspects, func(s *Suspect) bool { return s.Mutant.Name == gen.NarrowStrategy })
	if i < 0 {
		return nil, nil
	}
	g.Use([]judge.Case{c}, func(int) int { return thorough })
	if _, err := g.Survey(g.suspects[i].candidate); err != nil {
		return nil, err
	}
	reply, err := p.worker.Call(wrappedCall)
	return slices.Compact(slices.Sorted(slices.Values(reply.Value.Items()))), err
}
