package model

import (
	"iter"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/draw"
)

const (
	// EndCalls is the largest search, with no pruning, of the few cases that are there to reach far.
	EndCalls = 1_200_000
	// A call on a long input takes longer: it counts once more for every so many bytes.
	bytesPerCall = 200
	// The most bytes in such a case's arguments, and in its answer.
	endInput  = 40 << 10
	endAnswer = 200 << 10

	endTries  = 400 // inputs that are drawn for one end
	endShapes = 24  // legal ones that are compared
)

// Reach returns a case at an end of the limits, if it finds one on which even the plain search is affordable.
// Of the shapes that it tries it takes the one with the smallest such search, preferring those with an answer.
func (m *Model) Reach(seed uint64, end draw.End, plain *Plain) (c judge.Case, ok bool, err error) {
	s := m.sieve(0, nil)
	reaching := func(input draw.Input) (value.Value, error) {
		args, err := s.made(input)
		if m.spec.Where.Text != "" && (Unanswered(err) || err == nil && !end.ReachedBy(args)) {
			args, err = input.Args, nil
		}
		if err != nil || len(args) > endInput || !end.ReachedBy(args) {
			return "", err
		}
		return args, nil
	}
	shapes, err := smallestOf(s.legal(draw.Toward(m.spec, seed, end), reaching, endTries), endShapes)
	if err != nil {
		return c, false, err
	}
	// The larger the budget, the fewer shapes can be tried with it.
	for _, round := range []struct{ shapes, calls int }{{endShapes, CheapCalls}, {8, DrawnCalls}, {2, EndCalls}} {
		if c, ok, err = m.easiest(shapes[:min(len(shapes), round.shapes)], plain, round.calls); ok || err != nil {
			break
		}
	}
	return c, ok, err
}

// smallestOf returns the first n inputs as unsolved cases, small first.
func smallestOf(inputs iter.Seq2[value.Value, error], n int) (cases []judge.Case, err error) {
	for args, err := range inputs {
		if err != nil {
			return nil, err
		}
		if cases = append(cases, judge.Case{Args: args}); len(cases) == n {
			break
		}
	}
	return judge.BySize(cases), nil
}

func (m *Model) easiest(shapes []judge.Case, plain *Plain, budget int) (best judge.Case, found bool, err error) {
	bestRank := 0
	for _, shape := range shapes {
		c, rank, ok, err := m.far(shape.Args, plain, budget)
		if err != nil {
			return best, false, err
		}
		if ok && m.rules.Nothing(c.Args, c.Want) {
			rank += budget
		}
		if ok && (!found || rank < bestRank) {
			best, bestRank, found = c, rank, true
		}
	}
	return best, found, nil
}

// Far solves args if even the plain search on them is within EndCalls.
func (m *Model) Far(args value.Value, plain *Plain) (c judge.Case, ok bool, err error) {
	c, _, ok, err = m.far(args, plain, EndCalls)
	return c, ok, err
}

// far solves args if the plain search, whose calls it also returns, is within budget, and the case fit to keep.
func (m *Model) far(args value.Value, plain *Plain, budget int) (c judge.Case, calls int, ok bool, err error) {
	budget /= 1 + len(args)/bytesPerCall
	if calls, ok, err = plain.Calls(args, budget); !ok {
		return c, 0, false, err
	}
	c, ok, err = m.Affordable(args, budget)
	return c, calls, ok && len(c.Want) <= endAnswer, err
}

// Beyond returns up to n cases from anywhere in the limits that are not among known, however costly short of EndCalls.
func (m *Model) Beyond(seed uint64, known []judge.Case, plain *Plain, n int) (cases []judge.Case, err error) {
	wide := *m.spec
	wide.Draws = append(slices.Clone(wide.Draws), wide.Inputs)
	s := m.sieve(0, known)
	shapes, err := smallestOf(s.legal(draw.Inputs(&wide, seed), s.made, patience), 3*n)
	if err != nil {
		return nil, err
	}
	for _, shape := range shapes {
		if c, _, ok, err := m.far(shape.Args, plain, EndCalls); err != nil {
			return nil, err
		} else if ok {
			cases = append(cases, c)
		}
		if len(cases) == n {
			break
		}
	}
	return cases, nil
}
