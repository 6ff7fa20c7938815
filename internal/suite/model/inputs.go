package model

import (
	"cmp"
	"errors"
	"iter"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/draw"
)

const (
	// DrawnCalls is the largest search that a drawn case may need, which keeps
	// drawing quick and leaves slower solutions room.
	DrawnCalls = 200_000
	// drawnAnswer is the most bytes in a drawn case's answer, and heldAnswers in all that Draw returns.
	drawnAnswer = 4 << 20
	heldAnswers = 32 << 20
	// listedAnswer is the most bytes in the answer to an input that the author lists.
	listedAnswer = 16 << 20
	// The spec's Go may take timeLimit over a series of draws, and this much more for each case found.
	timePerCase = 50 * time.Millisecond
	// longInput is the bytes of arguments from which a search can fill the memory within DrawnCalls and yet be sound.
	longInput = 100

	tooCostly = "the model's search or its answer is too large"
)

// Drawn yields different cases inside the kata's limits, until it finds no more.
// The same seed gives the same cases. An error ends the sequence.
func (m *Model) Drawn(seed uint64) iter.Seq2[judge.Case, error] {
	return m.drawn(draw.Inputs(m.spec, seed))
}

// Yields reports whether an entry of the spec's draw gives any case.
func (m *Model) Yields(seed uint64, entry spec.Bounds) (bool, error) {
	only := *m.spec
	only.Draws = []spec.Bounds{entry}
	for _, err := range m.drawn(draw.Inputs(&only, seed)) {
		if Crashed(err) {
			break
		}
		return err == nil, err
	}
	return false, nil
}

func (m *Model) drawn(inputs iter.Seq[draw.Input]) iter.Seq2[judge.Case, error] {
	return func(yield func(judge.Case, error) bool) {
		d := drawing{Model: m, seen: map[value.Value]bool{}}
		for input := range inputs {
			c, ok, err := d.try(input)
			if err != nil {
				yield(judge.Case{}, err)
				return
			}
			if ok && !yield(c, nil) {
				return
			}
			if d.spent() {
				break
			}
		}
		if d.found == 0 && d.refusal != "" {
			yield(judge.Case{}, d.fault("none of %d drawn inputs can be used (the last: %s)", d.tried, d.refusal))
		}
	}
}

// A drawing is one series of draws.
type drawing struct {
	*Model
	effort
	seen    map[value.Value]bool
	tried   int
	took    time.Duration
	refusal string // why the last new input was of no use
}

// try makes a case of input, if it is new and usable.
func (d *drawing) try(input draw.Input) (c judge.Case, ok bool, err error) {
	if d.took > timeLimit+time.Duration(d.found)*timePerCase {
		return c, false, d.fault("the spec's Go is too slow to draw cases with: %d inputs took %v", d.tried, d.took.Round(time.Second))
	}
	defer func(before time.Duration) { d.took += d.busy - before }(d.busy)
	d.tried++
	args, err := d.built(input.Args, input.Size, input.Seed)
	if err != nil {
		return c, false, err
	}
	if d.seen[args] {
		d.repeat(args)
		return c, false, nil
	}
	d.seen[args] = true
	if c, d.refusal, err = d.solve(args); err != nil || d.refusal != "" {
		d.miss(args)
		return c, false, err
	}
	d.find()
	return c, true, nil
}

func (d *drawing) solve(args value.Value) (c judge.Case, refusal string, err error) {
	if refusal, err = d.Outside(args); refusal != "" || err != nil {
		return c, refusal, err
	}
	if !d.affords(args) {
		return c, tooCostly, nil
	}
	c, err = d.SolveWithin(args, DrawnCalls)
	switch _, full := errors.AsType[overfull](err); {
	case full && len(args) >= longInput:
		d.costly += costlyAtFirst // filling the memory is slow
	case errors.Is(err, ErrCostly), err == nil && len(c.Want) > drawnAnswer:
	case err != nil:
		return c, "", err
	default:
		return c, "", d.tryValid(c)
	}
	d.giveUp(args)
	return c, tooCostly, nil
}

func (d *drawing) fault(format string, args ...any) error {
	s := d.spec
	return s.Fault(cmp.Or(s.Where.Pos, s.Build.Pos, s.Signature.Pos), format+"; narrow draw, or make inputs with build", args...)
}

// Draw returns the first n cases of Drawn, small first, or fewer if their answers are vast.
func (m *Model) Draw(seed uint64, n int) ([]judge.Case, error) {
	var cases []judge.Case
	held := 0
	for c, err := range m.Drawn(seed) {
		if err != nil {
			return nil, err
		}
		if cases, held = append(cases, c), held+len(c.Want); len(cases) >= n || held > heldAnswers {
			break
		}
	}
	return judge.BySize(cases), nil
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
	if err == nil && len(c.Want) > listedAnswer {
		err = m.spec.Fault(listed.Pos, "the answer to this input is over the limit of %d MB; use a smaller input", listedAnswer>>20)
	}
	if err != nil {
		return c, err
	}
	return c, m.tryValid(c)
}

func (m *Model) disagreement(example spec.Listed, c judge.Case, failure *judge.Failure) spec.Problem {
	message := "this example wants " + example.Want.Brief(100) + ", but the model gives " + c.Want.Brief(100)
	if m.spec.Compare == judge.AnyValid && len(failure.Notes) > 0 {
		message += " (" + failure.Notes[0] + ")"
	}
	return spec.Problem{Pos: example.Pos, Message: message + "; mend whichever is wrong"}
}
