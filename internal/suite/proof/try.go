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
	cases = slices.DeleteFunc(judge.BySize(cases), func(c judge.Case) bool { return c.Want == "" || len(c.Want) > heldAnswer })
	rest := cases[min(smallest, len(cases)):]
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return cases
}

// use gives the bench the affordable cases, and returns its right solution's outcomes on them. A suspect gets many times its steps.
func (g *group) use(cases []judge.Case, effort int) ([]edit.Outcome, error) {
	cases, right, err := g.affordable(cases, effort)
	g.Use(cases, func(i int) int { return leastSteps + gen.CallsPerLevel*right[i].Steps })
	return right, err
}

// affordable returns those of cases that the right solution does within an eighth of effort, and its outcomes on them.
func (g *group) affordable(cases []judge.Case, effort int) ([]judge.Case, []edit.Outcome, error) {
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
	return cases, right, err
}

// try notes what cases show of each suspect, and returns those that they do not catch.
func (g *group) try(suspects []*Suspect, cases []judge.Case, effort, series int) (uncaught []*Suspect, err error) {
	if len(suspects) == 0 {
		return nil, nil
	}
	if _, err := g.use(cases, effort); err != nil {
		return nil, err
	}
	outcomes, err := g.Screen(candidates(suspects), effort/series, forgiven, math.MaxInt/2)
	for i, o := range outcomes {
		cutOff := o.Ending == trial.TooLong && (o.Case.Args == "" || !o.Case.Tiny())
		if s := suspects[i]; o.Ending == trial.Right || cutOff {
			s.Slower, uncaught = s.Slower || cutOff, append(uncaught, s)
		} else {
			s.catch(o)
		}
	}
	return uncaught, err
}

// passing returns the suspects that pass suite as the judge would put it to them: every affordable case, each with the steps of a whole time limit.
// That is dear, so it is for the few that try leaves.
func (g *group) passing(suspects []*Suspect, suite []judge.Case, solve func(args value.Value) (judge.Case, error)) (passing []*Suspect, err error) {
	if len(suspects) == 0 {
		return nil, nil
	}
	cases := slices.Clone(suite)
	for i, c := range cases {
		if c.Want != "" {
			continue
		}
		if cases[i], err = solve(c.Args); err != nil {
			return nil, err
		}
	}
	if cases, _, err = g.affordable(cases, thorough); err != nil {
		return nil, err
	}
	g.Use(cases, func(int) int { return edit.StallWork })
	outcomes, err := g.Screen(candidates(suspects), math.MaxInt/2, 0, math.MaxInt/2)
	for i, o := range outcomes {
		if o.Ending == trial.Right {
			passing = append(passing, suspects[i])
		} else if o.Case.Args != "" { // or it has ended the worker, which fails it too
			suspects[i].catch(o)
		}
	}
	return passing, err
}

func (s *Suspect) catch(o edit.Outcome) { s.Caught, s.Stalled = &o.Case, o.Ending == trial.TooLong }

func candidates(suspects []*Suspect) []trial.Candidate {
	all := make([]trial.Candidate, len(suspects))
	for i, s := range suspects {
		all[i] = s.candidate
	}
	return all
}
