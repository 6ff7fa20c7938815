package model

import (
	"cmp"
	"errors"
	"iter"

	"github.com/kata/kata/internal/draw"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
)

const (
	// DrawnCalls is the largest search that a drawn case may need, which keeps
	// drawing quick and leaves slower solutions room.
	DrawnCalls = 200_000
	// patience is how many draws in a row may bring nothing new before the inputs count as used up.
	patience = 2000
)

// Drawn yields different cases inside the kata's limits, until it finds no more.
// The same seed gives the same cases. An error ends the sequence.
func (m *Model) Drawn(seed uint64) iter.Seq2[judge.Case, error] {
	return func(yield func(judge.Case, error) bool) {
		seen, misses, refusal, some := map[value.Value]bool{}, 0, "", false
		for input := range draw.Inputs(m.spec, seed) {
			if misses++; misses > patience {
				break
			}
			args, err := m.built(input.Args, input.Size, input.Seed)
			if err == nil && seen[args] {
				continue
			}
			seen[args] = true
			var c judge.Case
			if err == nil {
				c, refusal, err = m.drawnCase(args)
			}
			if err == nil && refusal != "" {
				continue
			}
			if misses, some = 0, true; !yield(c, err) || err != nil {
				return
			}
		}
		if !some && refusal != "" {
			yield(judge.Case{}, m.spec.Fault(cmp.Or(m.spec.Where.Pos, m.spec.Build.Pos, m.spec.Signature.Pos),
				"none of %d drawn inputs can be used (the last: %s); narrow draw, or make inputs with build", patience, refusal))
		}
	}
}

// Draw returns the first n cases of Drawn, small first.
func (m *Model) Draw(seed uint64, n int) ([]judge.Case, error) {
	var cases []judge.Case
	for c, err := range m.Drawn(seed) {
		if err != nil {
			return nil, err
		}
		if cases = append(cases, c); len(cases) >= n {
			break
		}
	}
	return judge.SmallFirst(cases), nil
}

func (m *Model) drawnCase(args value.Value) (c judge.Case, refusal string, err error) {
	if refusal, err = m.Outside(args); refusal != "" || err != nil {
		return c, refusal, err
	}
	if c, err = m.SolveWithin(args, DrawnCalls); errors.Is(err, ErrCostly) {
		return c, "the model's search is too large", nil
	}
	return c, "", err
}

// Listed solves the spec's examples and its further cases. It is an error if the model does not give the examples.
func (m *Model) Listed() (examples, further []judge.Case, err error) {
	problems := &spec.Problems{File: m.spec.File}
	for _, example := range m.spec.Examples {
		c, err := m.listedCase(example)
		if err != nil {
			return nil, nil, err
		}
		// The author's answer is the one judged, which also puts it to valid.
		if failure, err := m.Judge(c, example.Want); err != nil {
			return nil, nil, err
		} else if failure != nil {
			problems.List = append(problems.List, m.disagreement(example, c, failure))
		}
		examples = append(examples, c)
	}
	if problems.List != nil {
		return nil, nil, problems
	}
	for _, listed := range m.spec.Cases {
		c, err := m.listedCase(listed)
		if err != nil {
			return nil, nil, err
		}
		further = append(further, c)
	}
	return examples, further, nil
}

func (m *Model) listedCase(listed spec.Listed) (judge.Case, error) {
	c, err := m.Solve(listed.Args)
	if errors.Is(err, ErrCostly) {
		err = m.spec.Fault(listed.Pos, "the model does not end on this input within %d calls; mend its end condition, prune it, or use a smaller input", MaxCalls)
	}
	return c, err
}

func (m *Model) disagreement(example spec.Listed, c judge.Case, failure *judge.Failure) spec.Problem {
	message := "this example wants " + example.Want.Brief(100) + ", but the model gives " + c.Want.Brief(100)
	if m.spec.Compare == judge.AnyValid && len(failure.Notes) > 0 {
		message += " (" + failure.Notes[0] + ")"
	}
	return spec.Problem{Pos: example.Pos, Message: message + "; mend whichever is wrong"}
}
