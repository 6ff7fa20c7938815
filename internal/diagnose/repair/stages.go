package repair

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution/edit"
)

// This file says in which order mends are tried, and how much work each kind gets.

// The work that a search may do, in steps, of which a second holds some 30 million.
const (
	slipsWork   = 12_000_000
	repeatsWork = 6_000_000
	slightWork  = 1_000_000
	nearWork    = 20_000_000
	halvesWork  = 10_000_000
	blindWork   = 6_000_000
	farWork     = 12_000_000

	mostWork = 60_000_000 // after which no stage is begun
)

// Repairs returns the best repair and maybe one on another line, or none. s.Bench needs its Worker.
// If no natural change will do it asks explained, and spares a failure that has its cause the far-fetched ones.
func (s *Search) Repairs(ctx context.Context, explained func() bool) (repairs []Repair, err error) {
	if s.Failure.Cause == judge.TooSlow {
		return s.speedups(ctx)
	}
	ofOne, ofTwo, farFetched := s.stages(ctx)
	if repairs, err = s.first(append(ofOne, ofTwo...)); err == nil && repairs == nil {
		s.stalled = s.stalled || s.slowed != nil // a far-fetched mend is not worth a second wait
		if explained() {
			farFetched = nil
		}
		repairs, err = s.first(farFetched)
	}
	if err == nil && repairs == nil && s.builds < mostBuilds { // one that seems to hang may only be a plain search, which the judge allows
		slowed := s.slowed
		repairs, err = s.confirm(ctx, s.hanging[:min(len(s.hanging), mostLines)], 1)
		s.slowed = slowed // one that does hang is no lead
	}
	for i, r := range repairs {
		repairs[i].Mend = s.guiltyFirst(r.Mend)
	}
	return repairs, err
}

// A stage tries mends of one kind.
type stage func() ([]Repair, error)

// stages returns those with the natural mends of one mistake, those of two, and the rest. Each leans on the ones before it.
func (s *Search) stages(ctx context.Context) (ofOne, ofTwo, farFetched []stage) {
	small, larger := costing(s.List.Edits, edit.Slip)
	halves, dearer := costing(s.List.Edits, dearestHalf)
	evident, plain := costing(s.List.Plain, edit.Evident)
	guards := sync.OnceValue(func() []edit.Edit { return s.List.Guards(edit.Near) })
	throughout := sync.OnceValues(s.List.Throughout)
	var left []edit.Edit // for want of work in the stages before
	onward := func(steps int, more ...[]edit.Edit) ([]Repair, error) {
		repairs, untried, err := s.among(ctx, singly(left, slices.Concat(more...)), steps)
		left = slices.Concat(untried...)
		return repairs, err
	}
	once := func(steps int, mends []Mend) ([]Repair, error) {
		repairs, _, err := s.among(ctx, mends, steps)
		return repairs, err
	}
	ofOne = []stage{
		func() ([]Repair, error) { return nil, errors.Join(s.measure(s.Failure.Case), s.measurePace()) },
		func() ([]Repair, error) { return s.confirm(ctx, singly(evident), 1) },
		func() ([]Repair, error) { return onward(slipsWork, small) },
		func() ([]Repair, error) { return s.confirm(ctx, singly(plain), mostLines) },
		func() ([]Repair, error) { return once(repeatsWork, cheapestFirst(s.List.Repeats())) },
		func() ([]Repair, error) { return once(slightWork, slightGuards(guards())) },
		func() ([]Repair, error) { return onward(nearWork, larger, guards()) },
		func() ([]Repair, error) { likely, _ := throughout(); return once(repeatsWork, cheapestFirst(likely)) },
	}
	ofTwo = []stage{
		func() ([]Repair, error) { return nil, s.sift() },
		func() ([]Repair, error) { return s.completing(ctx, halves, halvesWork) },
		func() ([]Repair, error) { return once(slightWork, paired(halves, copies(small)...)) },
		func() ([]Repair, error) { return s.goOn(ctx) },
	}
	farFetched = []stage{
		func() ([]Repair, error) {
			_, unlikely := throughout()
			return once(repeatsWork, cheapestFirst(unlikely))
		},
		func() ([]Repair, error) { return onward(farWork, s.List.Differences(), s.List.Guards(edit.Far)) },
		func() ([]Repair, error) { return once(blindWork, s.blindPairs()) },
		func() ([]Repair, error) { return s.completing(ctx, slices.Concat(dearer, guards()), halvesWork) },
	}
	return ofOne, ofTwo, farFetched
}

// first returns the repairs of the first stage that has any, as far as the work reaches.
func (s *Search) first(stages []stage) (repairs []Repair, err error) {
	for _, try := range stages {
		if err == nil && repairs == nil && s.builds < mostBuilds && s.Bench.Spent < mostWork {
			repairs, err = try()
		}
	}
	return repairs, err
}

// slightGuards returns the few guards that cost no more than a slip. They get a stage of their own,
// since among the rest, on a long case, the work goes on runs that are shared with thousands.
func slightGuards(guards []edit.Edit) []Mend {
	return singly(slices.DeleteFunc(slices.Clone(guards), func(e edit.Edit) bool { return e.Cost > edit.Slip || e.Mends != judge.MissingGuard }))
}
