package repair

import (
	"cmp"
	"go/token"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// A candidate may take so many steps on a case.
const (
	leastSteps   = 3000
	stepsPerCall = 60      // of the model
	mostSteps    = 400_000 // except on the failing case
	failingSteps = 4_000_000
	hangingSteps = 500_000 // beyond which it seems never to end

	longestStride = 512 // leaves room for a loop over all bytes in each call
)

// The first look at a candidate is short, and only the few that come through get a long one.
const (
	smallest     = 20 // cases, which always come first
	firstCases   = 150
	firstEffort  = 50_000
	secondEffort = 800_000
	secondLooks  = 16
	forgiven     = 2 // calls of a first look that run out of steps, which the real judge will look into
	mostLines    = 2
)

// runOn returns how the solution does on one case with some edits, within so many steps. After an error it has Crashed.
func (s *Search) runOn(c judge.Case, steps int, edits ...edit.Edit) (edit.Outcome, error) {
	s.Bench.Use([]judge.Case{c}, func(int) int { return steps })
	outcomes, err := s.Bench.Survey(edit.Candidate(edits...))
	return outcomes[0], err
}

// measure finds what the solution takes on a case that matters, with any edits that are given, as a repair may take about as much.
func (s *Search) measure(c judge.Case, given ...edit.Edit) error {
	own, err := s.runOn(c, failingSteps, given...)
	if s.own[c.Args] = 0; err == nil && own.Ending != trial.TooLong && own.Ending != trial.TooDeep {
		s.own[c.Args] = own.Steps
	}
	return err
}

// refute has all later mends meet a case that has failed a likely one.
func (s *Search) refute(c judge.Case) error {
	if c.Want == "" || s.matters(c) {
		return nil
	}
	s.refuting = append(s.refuting, c)
	return s.measure(c)
}

// measurePace finds how many steps the solution takes for a call of the model, on the small cases that it gets right.
// A mistake may end the failing case early, so its stride there only ever adds to the steps that a repair gets.
func (s *Search) measurePace() error {
	if c := s.Failure.Case; s.Failure.Got != "" {
		s.stride = min(s.own[c.Args]/max(1, s.calls(c)), longestStride)
	}
	cases := s.ordinary(smallest)
	s.Bench.Use(cases, func(i int) int { return s.steps(cases[i]) })
	outcomes, err := s.Bench.Survey(trial.Candidate{})
	steps, calls := 0, 1
	for _, o := range outcomes {
		if o.Ending == trial.Right && o.Case.Calls > 0 {
			steps, calls = steps+o.Steps, calls+o.Case.Calls
		}
	}
	s.pace = steps / calls
	return err
}

// calls returns those of the model on c. An example does not say, and is taken to be like the harder cases of its size.
func (s *Search) calls(c judge.Case) int {
	if c.Calls > 0 {
		return c.Calls
	}
	all := []int{0}
	for _, other := range s.Cases {
		if len(other.Args) <= len(c.Args) {
			all = append(all, other.Calls)
		}
	}
	slices.Sort(all)
	return all[len(all)*3/4]
}

func (s *Search) steps(c judge.Case) int {
	steps := leastSteps + 10*len(c.Args) + stepsPerCall*max(c.Calls, len(c.Want))
	if own, matters := s.own[c.Args]; matters {
		return min(steps+8*max(own, s.pace*s.calls(c)/2), failingSteps)
	}
	if c.Tiny() { // which is decisive
		steps = max(steps, 2*s.stride*c.Calls)
	}
	return min(steps, mostSteps)
}

// useCases gives the bench the failing case after any that spoil it, the refuting ones, and at most n others.
// The failing case leads, unless one is put before it: being small, it lets thousands of candidates fail in one shared run.
func (s *Search) useCases(n int, before ...judge.Case) {
	spoilers := slices.DeleteFunc(slices.Clone(s.Failure.After), func(c judge.Case) bool { return c.Want == "" })
	leading := slices.Concat(before, spoilers[:min(len(spoilers), smallest)], []judge.Case{s.Failure.Case})
	cases := slices.Concat(leading, s.refuting, s.ordinary(n))
	s.Bench.UseLed(len(leading), cases, func(i int) int { return s.steps(cases[i]) })
}

// ordinary returns at most n cheap cases: the smallest, then some of every size.
func (s *Search) ordinary(n int) []judge.Case {
	const longestAnswer = 8 << 10
	cases := slices.DeleteFunc(slices.Clone(s.Cases), func(c judge.Case) bool {
		return c.Want == "" || len(c.Want) > longestAnswer || c.Calls > mostSteps/10 || s.matters(c)
	})
	rest := cases[min(smallest, len(cases)):]
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return cases[:min(n, len(cases))]
}

// survives reports whether nothing in an outcome speaks against a candidate.
func (s *Search) survives(o edit.Outcome) bool {
	if o.Ending != trial.TooLong {
		return o.Ending == trial.Right
	}
	return o.Case.Args != "" && !s.decisive(o.Case)
}

// decisive reports whether a candidate that runs out of steps on c has failed.
func (s *Search) decisive(c judge.Case) bool { return c.Tiny() || s.matters(c) }

func (s *Search) matters(c judge.Case) bool {
	_, ok := s.own[c.Args]
	return ok
}

func candidates(mends []Mend) []trial.Candidate {
	all := make([]trial.Candidate, len(mends))
	for i, m := range mends {
		all[i] = edit.Candidate(m...)
	}
	return all
}

// survivors are mends that have come through a screening.
type survivors struct{ right, cutOff []Mend }

// screen adds the mends that survive to through, and returns the ones that so many steps did not reach.
func (s *Search) screen(mends []Mend, steps int, through *survivors) (untried []Mend, _ error) {
	outcomes, err := s.Bench.Screen(candidates(mends), firstEffort+s.steps(s.Failure.Case), forgiven, min(steps, mostWork-s.Bench.Spent))
	for i, o := range outcomes {
		s.note(mends[i], o)
		switch {
		case !s.survives(o):
		case o.Ending == trial.Right || s.slowAnyway(o.Case):
			through.right = append(through.right, mends[i])
		default:
			through.cutOff = append(through.cutOff, mends[i])
		}
	}
	return mends[len(outcomes):], err
}

// slowAnyway reports whether a solution that gives wrong answers runs out of steps on c as it is written.
// Then it is no fault of a mend to do so, as only luck keeps a first look from coming to c.
func (s *Search) slowAnyway(c judge.Case) bool {
	slow, known := s.slow[c.Args]
	if !known && s.Failure.Got != "" {
		own, _ := s.runOn(c, s.steps(c))
		slow = own.Ending == trial.TooLong
		s.slow[c.Args] = slow
	}
	return slow
}

// pick returns the first of mends that come through a second look, each on a line of its own, and those that are still open.
// What fails one mend is tried first on the next, so those that fail cost little.
func (s *Search) pick(mends []Mend) (best, open []Mend, err error) {
	s.useCases(len(s.Cases))
	furthest := 0
	for end := s.Bench.Spent + secondLooks*secondEffort; len(mends) > 0 && len(best) < mostLines; mends = mends[1:] {
		m := mends[0]
		if s.Bench.Spent >= end {
			return best, open, nil
		}
		if slices.ContainsFunc(best, func(b Mend) bool { return s.line(b[0].Pos) == s.line(m[0].Pos) }) {
			open = append(open, m)
			continue
		}
		outcome, err := s.secondLook(m)
		if err != nil {
			return nil, nil, err
		}
		if !s.survives(outcome) || outcome.Ending != trial.Right && s.stalled {
			continue
		}
		if outcome.Ending != trial.Right && s.hangs(m, outcome.Case) {
			s.hanging = append(s.hanging, m)
			continue
		}
		// One that is cut off may keep the judge waiting, which a second way is worth only if it gets further than the first.
		if outcome.Ending != trial.Right && len(best) > 0 && reach(outcome) <= furthest {
			open = append(open, m)
			continue
		}
		s.dropIdle(m, outcome)
		if _, ok := s.mended(m); ok {
			best, furthest = append(best, m), reach(outcome)
		}
	}
	return best, append(open, mends...), nil
}

// hangs reports whether m goes on and on where it was cut off, though the solution as it is written comes to an end.
// Few such mends pass, and the judge would wait out its time limit for each of the rest.
func (s *Search) hangs(m Mend, c judge.Case) bool {
	if s.NoMemo != nil { // a sound memo may well save less than the faulty one did
		return false
	}
	defer s.useCases(len(s.Cases))
	if own, _ := s.runOn(c, s.steps(c)); own.Ending == trial.TooLong {
		return false
	}
	mended, _ := s.runOn(c, s.steps(c)+hangingSteps, m...)
	return mended.Ending == trial.TooLong
}

// reach returns the size of the case on which a survivor was cut off, or more than any if it never was.
func reach(o edit.Outcome) int {
	if o.Ending == trial.Right {
		return math.MaxInt
	}
	parts, _ := o.Case.Args.Size()
	return parts
}

// secondLook forgives every call that runs out of steps, since a later case may still show a wrong answer and spare a build.
func (s *Search) secondLook(m Mend) (edit.Outcome, error) {
	outcomes, err := s.Bench.Screen(candidates([]Mend{m}), secondEffort+s.steps(s.Failure.Case), len(s.Cases), secondEffort)
	if err != nil {
		return edit.Outcome{}, err
	}
	return outcomes[0], nil
}

// dropIdle changes m, which came to outcome, to remove each statement that it only keeps from having any effect,
// as by a condition that is never true. The search then takes the very same steps without the statement.
func (s *Search) dropIdle(m Mend, outcome edit.Outcome) {
	for i, e := range m {
		removal, ok := s.List.Removal(e)
		others := slices.Delete(slices.Clone(m), i, i+1)
		if !ok || slices.ContainsFunc(others, func(e edit.Edit) bool { return !edit.Compatible(e, removal) }) {
			continue
		}
		without := append(others, removal)
		if same, _ := s.secondLook(without); same.Ending == outcome.Ending && same.Steps == outcome.Steps {
			if _, ok := s.mended(without); ok {
				m[i] = removal
			}
		}
	}
}

// rank puts the cheapest mends first. Of those that cost the same it prefers the ones that a rule of Go explains,
// then those that add no offset, which may only cancel one elsewhere, and then those whose offset is in a loop's bound.
// Next come the ones on a line that can be mended in many ways, as that is where the fault is.
// Of two lines that are the same, the second was copied and not adapted.
func (s *Search) rank(mends []Mend) {
	type ranked struct {
		Mend
		cost, length, copied, shifted int
	}
	all, ways := make([]ranked, len(mends)), map[judge.Place]int{}
	for i, m := range mends {
		ways[s.line(m[0].Pos)]++
		length, shifted := 0, 0
		for _, e := range m {
			length += e.ConditionLength()
			shifted += trial.Bit(e.AddsOne() && e.Mends != judge.LoopBound)
		}
		all[i] = ranked{m, m.cost() + lengthCost(length), length, trial.Bit(s.List.InCopy(m[0])), shifted}
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		return cmp.Or(a.cost-b.cost, trial.Bit(b.Mend[0].Fact != "")-trial.Bit(a.Mend[0].Fact != ""),
			trial.Bit(a.Mend[0].AddsOne())-trial.Bit(b.Mend[0].AddsOne()), a.shifted-b.shifted, ways[s.line(b.Mend[0].Pos)]-ways[s.line(a.Mend[0].Pos)], a.length-b.length,
			b.copied-a.copied)
	})
	for i, r := range all {
		mends[i] = r.Mend
	}
}

// lengthCost is what a new condition of so many tokens adds to a mend's cost: a borrowed one is tried early,
// but may be a long way round to say little. Past the first few it rises only with each further clause.
func lengthCost(tokens int) int {
	const free, few, clause = 4, 4, 8
	return min(max(0, tokens-free), few) + max(0, tokens/clause-1)
}

func (s *Search) line(pos token.Pos) judge.Place {
	at := s.Code.Fset.Position(pos)
	return judge.Place{File: at.Filename, Line: at.Line}
}
