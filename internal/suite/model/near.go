package model

import (
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/draw"
)

// CheapCalls is the largest search of a case that is one among very many.
const CheapCalls = 5000

// Near returns up to n different legal cases that are a small change or two away from those in
// around, not among them, and not much costlier. The same seed gives the same cases.
func (m *Model) Near(seed uint64, around []judge.Case, n int) ([]judge.Case, error) {
	var origins []value.Value
	s := m.sieve(CheapCalls, around)
	for _, c := range around {
		origins, s.calls = append(origins, c.Args), max(s.calls, min(2*c.Calls, DrawnCalls))
	}
	return s.sift(draw.Changed(m.spec, seed, origins), s.vouched, n)
}

// Small returns up to n of the smallest legal cases: over two symbols, then three, then five.
func (m *Model) Small(seed uint64, n int) (cases []judge.Case, err error) {
	s, alphabets := m.sieve(CheapCalls, nil), []int{2, 3, 5}
	for i, symbols := range alphabets {
		share := (n - len(cases)) / (len(alphabets) - i)
		inputs := share + len(cases) // those over fewer symbols come up again
		if m.spec.Where.Text != "" {
			inputs *= 2
		}
		some, err := s.sift(draw.Small(m.spec, seed, symbols, inputs), s.vouched, share)
		if err != nil {
			return nil, err
		}
		cases = append(cases, some...)
	}
	return cases, nil
}

// Extreme returns up to n cheap cases with numbers at the ends of their limits together.
func (m *Model) Extreme(seed uint64, n int) ([]judge.Case, error) {
	s := m.sieve(CheapCalls, nil)
	return s.sift(draw.Extreme(m.spec, seed), s.made, n)
}

// Cheap returns up to n cheap drawn cases that are not among known.
func (m *Model) Cheap(seed uint64, known []judge.Case, n int) ([]judge.Case, error) {
	s := m.sieve(CheapCalls, known)
	return s.sift(draw.Inputs(m.spec, seed), s.made, n)
}
