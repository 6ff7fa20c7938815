package proof

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/edit"
)

// The steps that a suspect may take on one series of cases.
const (
	mutantEffort = 2_400_000
	slipEffort   = 240_000 // there are hundreds of slips that change nothing
	thorough     = 50_000_000
)

const (
	// leastSteps is what even the smallest case allows. A search that needs more on a tiny input does not end.
	leastSteps = 10_000
	// forgiven is how often a suspect may be cut off before it is given up as slower.
	forgiven = 2
	// heldAnswer is the longest answer that is worth comparing thousands of times.
	heldAnswer = 4 << 10
)

// tryingOrder puts the smallest cases first, as they make the best evidence, and
// shuffles the others, so that a suspect that runs out of effort has met all sizes.
func tryingOrder(cases []judge.Case) []judge.Case {
	const smallest = 30
	cases = slices.DeleteFunc(judge.BySize(cases), hasLongAnswer)
	rest := cases[min(smallest, len(cases)):]
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return cases
}

func hasLongAnswer(c judge.Case) bool { return c.Want == "" || len(c.Want) > heldAnswer }

// wholeOrder is tryingOrder, followed by the cases that it leaves out, with their answers in full.
func wholeOrder(cases []judge.Case, solve func(args value.Value) (judge.Case, error)) ([]judge.Case, error) {
	ordered := tryingOrder(cases)
	for _, c := range cases {
		if hasLongAnswer(c) {
			solved, err := solve(c.Args)
			if err != nil {
				return nil, err
			}
			ordered = append(ordered, solved)
		}
	}
	return ordered, nil
}

// use gives the bench those of cases that its right solution does within an
// eighth of effort, and returns its outcomes on them. A suspect gets many times its steps.
func (g *group) use(cases []judge.Case, effort int) ([]edit.Outcome, error) {
	// Measuring more cases than any suspect could reach would be wasted.
	room := 2 * effort
	cases = slices.DeleteFunc(slices.Clone(cases), func(c judge.Case) bool {
		if c.Calls > effort/8 {
			return true
		}
		room -= c.Calls + trial.CallCost
		return room < 0
	})
	g.Use(cases, func(int) int { return effort / 8 })
	right, err := g.Survey(trial.Candidate{})
	right = slices.DeleteFunc(right, func(o edit.Outcome) bool { return o.Ending != trial.Right })
	cases = cases[:len(right)]
	for i, o := range right {
		cases[i] = o.Case
	}
	g.Use(cases, func(i int) int { return leastSteps + gen.CallsPerLevel*right[i].Steps })
	return right, err
}

// screen returns how each suspect does on cases, within a share of effort. It forgives so many calls that run out of steps.
func (g *group) screen(suspects []*Suspect, cases []judge.Case, effort, shares, forgiven int) ([]edit.Outcome, error) {
	if len(suspects) == 0 {
		return nil, nil
	}
	if _, err := g.use(cases, effort); err != nil {
		return nil, err
	}
	candidates := make([]trial.Candidate, len(suspects))
	for i, s := range suspects {
		candidates[i] = s.candidate
	}
	return g.Screen(candidates, effort/shares, forgiven, math.MaxInt/2)
}

// try notes what a series of cases shows of each suspect.
func (g *group) try(suspects []*Suspect, cases []judge.Case, series int) error {
	outcomes, err := g.screen(suspects, cases, g.effort, series, forgiven)
	for i, o := range outcomes {
		if o.Ending == trial.TooLong && (o.Case.Args == "" || !o.Case.Tiny()) {
			suspects[i].Slower = true
		} else if o.Ending != trial.Right {
			suspects[i].catch(o)
		}
	}
	return err
}

// passing returns the suspects that cases let through. As the judge would, it gives none up for being slower:
// one that is cut off goes on to the other cases, and then has the steps of a whole time limit for the first such.
func (g *group) passing(suspects []*Suspect, cases []judge.Case) (passing []*Suspect, _ error) {
	outcomes, err := g.screen(suspects, cases, thorough, 1, len(cases))
	for i, o := range outcomes {
		if o.Ending == trial.TooLong && o.Case.Args != "" {
			g.Use([]judge.Case{o.Case}, func(int) int { return edit.StallWork })
			again, err := g.Survey(suspects[i].candidate)
			if err != nil {
				return nil, err
			}
			o = again[0]
		}
		if o.Ending == trial.Right {
			passing = append(passing, suspects[i])
		} else if o.Case.Args != "" {
			suspects[i].catch(o)
		}
	}
	return passing, err
}

func (s *Suspect) catch(o edit.Outcome) { s.Caught, s.Stalled = &o.Case, o.Ending == trial.TooLong }
