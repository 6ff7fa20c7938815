package repair

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

const (
	wastefulCases = 6
	wastefulSteps = 8000 // that the solution may take on one of them
	gateSteps     = 2500 // and on the one that every mend meets first
	tracedSteps   = 150  // and on one whose tree can be read
	mostSpeedups  = 3    // that are confirmed, as each may use up its time
)

// A saver is a mend, with its steps on the wasteful cases.
type saver struct {
	Mend
	steps int
}

// speedups is Repairs for a solution that is too slow, which short of a small edit or a guard wants a better method.
// No budget of steps reaches its failing case, so mends are chosen by what they save on small ones.
func (s *Search) speedups(ctx context.Context) ([]Repair, error) {
	// The few guards that are written out come first: the work may reach only the cheapest of the rest.
	var written, others []edit.Edit
	for _, e := range s.List.Edits {
		if e.Mends == judge.MissingGuard {
			written = append(written, e)
		} else {
			others = append(others, e)
		}
	}
	savers, err := s.savers(append(singly(written), singly(others, s.List.Guards(edit.Near))...))
	if err != nil {
		return nil, err
	}
	cases := s.ordinary(len(s.Cases))
	s.Bench.Use(cases, func(i int) int { return s.steps(cases[i]) })
	var picked []saver
	mends := singly(s.slightPlain()) // which cannot be screened
	for end := s.Bench.Spent + secondLooks*secondEffort; len(savers) > 0 && len(picked) < mostSpeedups && s.Bench.Spent < end; savers = savers[1:] {
		m := savers[0]
		if slices.ContainsFunc(picked, func(other saver) bool { return s.alike(m, other) }) {
			continue
		}
		outcomes, err := s.Bench.Screen(candidates([]Mend{m.Mend}), secondEffort, len(cases), secondEffort)
		if err != nil {
			return nil, err
		}
		if _, ok := s.mended(m.Mend); ok && s.survives(outcomes[0]) {
			picked, mends = append(picked, m), append(mends, m.Mend)
		}
	}
	repairs, err := s.confirm(ctx, mends, 1)
	if repairs != nil {
		s.Waste, err = s.wasteOf(repairs[0].Mend)
	}
	return repairs, err
}

// A Waste is a case that is small enough to trace, with the steps that a slow solution takes on it, and those that it needs.
type Waste struct {
	Case          judge.Case
	Taken, Needed int
}

// wasteOf returns the small case on which m saves the largest share of the steps, or nil if it saves none.
func (s *Search) wasteOf(m Mend) (worst *Waste, _ error) {
	s.Bench.Use(s.ordinary(3*firstCases), func(int) int { return tracedSteps })
	rows, err := s.Bench.Surveys(candidates([]Mend{nil, m}), slipsWork)
	if len(rows) < 2 {
		return nil, err
	}
	for i, own := range rows[0] {
		w := &Waste{own.Case, own.Steps, rows[1][i].Steps}
		if own.Ending == trial.Right && w.Needed < w.Taken && (worst == nil || w.Needed*worst.Taken < worst.Needed*w.Taken) {
			worst = w
		}
	}
	return worst, err
}

// alike reports whether two savers seem to be one idea.
func (s *Search) alike(a, b saver) bool {
	apart := max(a.steps, b.steps) - min(a.steps, b.steps)
	return apart == 0 || apart <= a.steps/16 && s.line(a.Mend[0].Pos) == s.line(b.Mend[0].Pos)
}

// savers returns the mends that are right on small cases, and that save steps where the solution is wasteful, the best first.
func (s *Search) savers(mends []Mend) (savers []saver, _ error) {
	s.Bench.Use(s.ordinary(3*firstCases), func(int) int { return wastefulSteps })
	own, err := s.Bench.Survey(trial.Candidate{})
	own = slices.DeleteFunc(own, func(o edit.Outcome) bool { return o.Ending != trial.Right })
	wasteful := slices.SortedStableFunc(slices.Values(own), func(a, b edit.Outcome) int { return b.Steps*(a.Case.Calls+10) - a.Steps*(b.Case.Calls+10) })
	gate := slices.IndexFunc(wasteful, func(o edit.Outcome) bool {
		_, magnitude := o.Case.Args.Size() // many edits make a table as large as some number of the input
		return max(o.Steps, magnitude) <= gateSteps
	})
	if err != nil || gate < 0 {
		return nil, err
	}
	// The gate stands in for a small failing case: whatever saves no step there fails it, mostly in one shared run.
	own = slices.Concat(wasteful[gate:gate+1], own[:min(len(own), smallest)], wasteful[:min(len(wasteful), wastefulCases)])
	var cases []judge.Case
	for _, o := range own {
		cases = append(cases, o.Case)
	}
	s.Bench.UseLed(1, cases, func(i int) int {
		if i == 0 {
			return own[0].Steps - 1
		}
		return wastefulSteps
	})
	outcomes, err := s.Bench.Screen(candidates(mends), math.MaxInt, 0, slipsWork+nearWork)
	asWritten := own[0].Steps + stepsOf(own) // Screen runs the gate twice
	for i, o := range outcomes {
		if steps := o.Steps - (1+len(cases))*trial.CallCost; o.Ending == trial.Right && steps < asWritten*9/10 {
			savers = append(savers, saver{mends[i], steps})
		}
	}
	return plainestFirst(savers, asWritten), err
}

// plainestFirst puts the savers in tiers that save about as much. In each, another operator or start comes first,
// then the guards by their length, and last the rest, which are apt to prune by luck.
// What costs nothing, as the use of an idle parameter does, leads them all.
func plainestFirst(savers []saver, asWritten int) []saver {
	oddness := func(m saver) int {
		switch e := m.Mend[0]; {
		case e.Slight() || e.Cost <= edit.Slip && e.Mends == judge.StartIndex:
			return 0
		case e.Mends == judge.MissingGuard:
			return 1 + e.ConditionLength()
		}
		return math.MaxInt
	}
	slices.SortStableFunc(savers, func(a, b saver) int { return a.steps - b.steps })
	for rest := savers; len(rest) > 0; {
		n, least := 1, rest[0].steps
		for n < len(rest) && rest[n].steps-least <= max(least/4, (asWritten-least)/10) {
			n++
		}
		slices.SortStableFunc(rest[:n], func(a, b saver) int { return cmp.Or(cmp.Compare(oddness(a), oddness(b)), a.cost()-b.cost()) })
		rest = rest[n:]
	}
	slices.SortStableFunc(savers, func(a, b saver) int { return min(a.cost(), 1) - min(b.cost(), 1) })
	return savers
}
