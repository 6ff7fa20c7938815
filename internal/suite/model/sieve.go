package model

import (
	"errors"
	"iter"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/draw"
)

const (
	// triesPerCase bounds the inputs that are looked at for each case asked for.
	triesPerCase = 6
	// buildTries is how often build is given the chance to leave an input as it is.
	buildTries = 3
	// maxRestarts is how many inputs may end the worker, which is slow, before a sieve gives up.
	maxRestarts = 3
)

// A sieve makes cases of inputs that no author foresaw, so a crash of the spec's Go only refuses them.
type sieve struct {
	*Model
	calls    int // the largest search allowed
	seen     map[value.Value]bool
	restarts int // the model's when the sieve was made
}

func (m *Model) sieve(calls int, known []judge.Case) *sieve {
	s := &sieve{Model: m, calls: calls, seen: map[value.Value]bool{}, restarts: m.ended}
	for _, c := range known {
		s.seen[c.Args] = true
	}
	return s
}

// A maker turns an input into arguments, or into "" if it is of no use.
type maker func(draw.Input) (value.Value, error)

// sift returns the first n new, legal and affordable cases that come of inputs, within a bounded effort.
func (s *sieve) sift(inputs iter.Seq[draw.Input], maker maker, n int) (cases []judge.Case, err error) {
	if n <= 0 {
		return nil, nil
	}
	for args, err := range s.legal(inputs, maker, (n+20)*triesPerCase) {
		if err != nil {
			return nil, err
		}
		if c, ok, err := s.Affordable(args, s.calls); err != nil {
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

// legal yields the new and legal arguments that come of the first tries inputs.
func (s *sieve) legal(inputs iter.Seq[draw.Input], maker maker, tries int) iter.Seq2[value.Value, error] {
	return func(yield func(value.Value, error) bool) {
		for input := range inputs {
			if tries -= weight(input.Args); tries < 0 || s.ended-s.restarts >= maxRestarts {
				return
			}
			args, err := maker(input)
			if err == nil && (args == "" || s.seen[args]) {
				continue
			}
			var outside string
			if err == nil {
				s.seen[args] = true
				outside, err = s.Outside(args)
			}
			if outside == "" && !Unanswered(err) && !yield(args, err) {
				return
			}
		}
	}
}

// made returns what build makes of input.
func (s *sieve) made(input draw.Input) (value.Value, error) {
	return s.built(input.Args, input.Size, input.Seed)
}

// vouched returns input as it is, where it can. In a spec with build and no where, only build knows what is legal.
func (s *sieve) vouched(input draw.Input) (args value.Value, err error) {
	switch {
	case s.seen[input.Args] || s.spec.Outside(input.Args) != "":
		return "", nil
	case s.spec.Where.Text != "":
		return input.Args, nil
	}
	for try := range uint64(buildTries) {
		if args, err = s.built(input.Args, input.Size, input.Seed+try); err != nil || args == input.Args {
			break
		}
	}
	return args, err
}

// Affordable solves args, unless the search takes more than that many calls, its answer is vast or the spec's Go fails.
func (m *Model) Affordable(args value.Value, calls int) (c judge.Case, ok bool, err error) {
	if c, err = m.SolveWithin(args, calls); err == nil && len(c.Want) > drawnAnswer {
		return c, false, nil
	} else if err == nil {
		err = m.tryValid(c)
	}
	if Unanswered(err) {
		return c, false, nil
	}
	return c, err == nil, err
}

// Unanswered reports whether err says that the model has no answer to an input, and not that the tool broke.
func Unanswered(err error) bool {
	return Crashed(err) || errors.Is(err, ErrCostly) || errors.Is(err, spec.ErrSealed)
}
