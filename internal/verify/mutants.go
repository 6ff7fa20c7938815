package verify

import (
	"slices"
	"sync"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/golden"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/value"
)

// A Status says what became of a mutant.
type Status string

// The statuses.
const (
	Caught   Status = "caught"   // the suite fails it
	Harmless Status = "harmless" // no input tells its answers from the model's
	Missed   Status = "missed"   // a drawn input does, but the suite does not
)

// A Tally counts mutants by Status.
type Tally struct {
	Caught   int `json:"caught"`
	Harmless int `json:"harmless"`
	Missed   int `json:"missed"`
}

// An Outcome tells of one mutant.
type Outcome struct {
	Name   string      `json:"name"`
	About  string      `json:"about"`
	Status Status      `json:"status"`
	Input  value.Value `json:"input,omitempty"`  // the smallest that tells it from the model
	Slower bool        `json:"slower,omitempty"` // harmless, but with a far larger search
}

func (r *run) mutants() error {
	pool := sync.OnceValues(func() ([]judge.Case, error) { return r.model.Draw(r.seed, golden.PoolSize) })
	for _, mutant := range r.model.Mutants {
		outcome, err := r.hunt(mutant, pool)
		if err != nil {
			return err
		}
		r.Report.Details = append(r.Report.Details, outcome)
		switch outcome.Status {
		case Caught:
			r.Report.Mutants.Caught++
		case Harmless:
			r.Report.Mutants.Harmless++
		case Missed:
			r.Report.Mutants.Missed++
			r.problem("the suite misses a mistake (%s); add to cases: %s", mutant.About, outcome.Input)
		}
	}
	if r.Report.Mutants.Caught == 0 {
		r.warn("the suite catches no mutant; add inputs or cases")
	}
	return nil
}

func (r *run) hunt(mutant gen.Mutant, pool func() ([]judge.Case, error)) (Outcome, error) {
	outcome := Outcome{Name: mutant.Name, About: mutant.About, Status: Caught}
	hunt, err := r.model.Catch(mutant, slices.Concat(r.suite, judge.Again(r.suite)))
	if err == nil && hunt.Failure == nil {
		var drawn []judge.Case
		if drawn, err = pool(); err == nil {
			outcome.Status, outcome.Slower = Missed, hunt.Slower
			hunt, err = r.model.Catch(mutant, drawn)
		}
	}
	if hunt.Failure == nil {
		outcome.Status, outcome.Slower = Harmless, outcome.Slower || hunt.Slower
	} else {
		outcome.Input, outcome.Slower = hunt.Failure.Case.Args, false
	}
	return outcome, err
}
