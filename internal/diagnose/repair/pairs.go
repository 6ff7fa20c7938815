package repair

import (
	"cmp"
	"context"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// This file makes the mends of two mistakes. There are too many pairs of edits to try them all.

const (
	dearestHalf  = 5 // the cost of an edit that is paired with any that brings the solution closer
	dearestBlind = 8 // and of two together that do not
	mostBlind    = 20_000
)

// completing tries seconds beside each edit that brings the solution closer, as far as so many steps reach.
func (s *Search) completing(ctx context.Context, seconds []edit.Edit, steps int) ([]Repair, error) {
	var through survivors
	for i, end := 0, min(s.Bench.Spent+steps, mostWork); i < len(s.closer) && s.Bench.Spent < end; i++ {
		share := max((end-s.Bench.Spent)/2, slightWork) // so that a first with which all is slow leaves some to the next
		if err := s.screenBeside(s.closer[i], seconds, share, &through); err != nil {
			return nil, err
		}
	}
	return s.choose(ctx, through)
}

// screenBeside lets a case that first still fails stand in for the failing one, so that here too most candidates fail in a few shared runs.
func (s *Search) screenBeside(first half, seconds []edit.Edit, steps int, through *survivors) error {
	c, err := first.fails()
	if err == nil && c.Args != "" && !s.matters(c) {
		defer delete(s.own, c.Args)
		err = s.measure(c, first.Edit)
	}
	if err != nil || c.Args == "" {
		return err
	}
	s.useCases(firstCases, c)
	_, err = s.screen(paired(seconds, first.Edit), steps, through)
	return err
}

// paired returns each of firsts with each of seconds, the cheapest first.
func paired(seconds []edit.Edit, firsts ...edit.Edit) (mends []Mend) {
	for _, first := range firsts {
		for _, second := range seconds {
			if edit.Compatible(first, second) {
				mends = append(mends, Mend{first, second})
			}
		}
	}
	slices.SortStableFunc(mends, byCost)
	return mends
}

// copies returns the edits that copy what was shared. The want of one may not show until another mistake is mended, and then hides that gain.
func copies(edits []edit.Edit) []edit.Edit {
	return slices.DeleteFunc(slices.Clone(edits), func(e edit.Edit) bool { return e.Mends != judge.MissingCopy })
}

func byCost(a, b Mend) int { return a.cost() - b.cost() }

// blindPairs returns the cheapest pairs of edits, for two mistakes of which each hides the other.
// One of the two must make some difference to the failing case.
func (s *Search) blindPairs() (mends []Mend) {
	var acting, quiet [dearestBlind + 1][]edit.Edit // by cost
	for _, e := range s.graded {
		harmful := e.harms && e.gain <= 0 // though it may only spoil what was right by luck
		switch cost := e.Cost + 2*trial.Bit(harmful); {
		case cost > dearestBlind:
		case e.acts:
			acting[cost] = append(acting[cost], e.Edit)
		default:
			quiet[cost] = append(quiet[cost], e.Edit)
		}
	}
	for sum := range dearestBlind + 1 {
		for cost, firsts := range acting[:sum+1] {
			for i := 0; i < len(firsts) && len(mends) < mostBlind; i++ {
				seconds := quiet[sum-cost]
				if 2*cost == sum {
					seconds = slices.Concat(seconds, firsts[i+1:])
				} else if 2*cost < sum {
					seconds = slices.Concat(seconds, acting[sum-cost])
				}
				mends = append(mends, paired(seconds, firsts[i])...)
			}
		}
	}
	return mends
}

// costing splits edits, which are cheapest first, after those that cost at most so much.
func costing(edits []edit.Edit, most int) (within, dearer []edit.Edit) {
	n, _ := slices.BinarySearchFunc(edits, most+1, func(e edit.Edit, cost int) int { return e.Cost - cost })
	return edits[:n], edits[n:]
}

// guiltyFirst orders the edits of m by what each alone does for the failing case, so that the line
// that is shown explains the input that is shown. Of those that do alike, one that changes its run comes first,
// then one that a rule of Go explains, and a copy last, as the want of one may not show until the other mistake is mended.
func (s *Search) guiltyFirst(m Mend) Mend {
	if len(m) == 1 || !m[1].Switched() { // which was found after the first
		return m
	}
	own, _ := s.runOn(s.Failure.Case, s.steps(s.Failure.Case))
	gains, acts := map[token.Pos]int{}, map[token.Pos]bool{}
	for _, e := range m {
		alone, _ := s.runOn(s.Failure.Case, s.steps(s.Failure.Case), e)
		if score(alone) != score(own) || own.Ending != trial.Wrong { // what leaves a wrong answer as it is has no part in it
			gains[e.Pos] = max(gains[e.Pos], score(alone))
		}
		acts[e.Pos] = acts[e.Pos] || alone.Steps != own.Steps
	}
	return slices.SortedStableFunc(slices.Values(m), func(a, b edit.Edit) int {
		return cmp.Or(gains[b.Pos]-gains[a.Pos], trial.Bit(acts[b.Pos])-trial.Bit(acts[a.Pos]), trial.Bit(b.Fact != "")-trial.Bit(a.Fact != ""),
			trial.Bit(a.Mends == judge.MissingCopy)-trial.Bit(b.Mends == judge.MissingCopy), cmp.Compare(a.Pos, b.Pos))
	})
}

// cheapestFirst returns the mends of one mistake made in several places. No part need bring the solution closer.
func cheapestFirst(repeats [][]edit.Edit) (mends []Mend) {
	for _, edits := range repeats {
		mends = append(mends, edits)
	}
	slices.SortStableFunc(mends, byCost)
	return mends
}
