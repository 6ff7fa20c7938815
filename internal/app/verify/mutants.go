package verify

import (
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/suite/proof"
)

// A Status says what became of a mutant.
type Status string

// The statuses.
const (
	Caught   Status = "caught"   // the suite fails it
	Harmless Status = "harmless" // no input that was tried tells its answers from the model's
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
	Input  value.Value `json:"input,omitempty"`  // one that tells it from the model
	Slower bool        `json:"slower,omitempty"` // harmless, but with a far larger search
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Caught + u.Caught, t.Harmless + u.Harmless, t.Missed + u.Missed}
}

var oneOf = map[Status]Tally{Caught: {Caught: 1}, Harmless: {Harmless: 1}, Missed: {Missed: 1}}

// mutants counts wrong strategies among the mutants. Slips, which are hundreds, are only counted.
func (r *run) mutants() error {
	proved, err := golden.Prove(r.ctx, r.tools, r.Spec, r.model, r.seed, r.Reference, r.suite)
	if err != nil {
		return err
	}
	asked := map[value.Value]bool{}
	for _, s := range proved.Suspects {
		o := Outcome{Name: s.Mutant.Name, Status: Harmless, Slower: s.Slower}
		if s.Caught != nil {
			o.Status, o.Input, o.Slower = Caught, s.Caught.Args, false
		}
		if slices.Contains(proved.Missed, s) {
			if o.Status = Missed; !asked[o.Input] {
				asked[o.Input] = true
				r.problem("the suite misses a mistake (%s); add to cases: %s", s.About(), o.Input)
			}
		}
		if s.Kind == proof.Slip {
			r.Report.Slips = r.Report.Slips.Plus(oneOf[o.Status])
			continue
		}
		o.About = s.About()
		r.Report.Mutants, r.Report.Details = r.Report.Mutants.Plus(oneOf[o.Status]), append(r.Report.Details, o)
	}
	if r.Report.Mutants.Caught == 0 {
		r.warn("the suite catches no mutant; add inputs or cases")
	}
	return nil
}
