package golden

import (
	"context"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/suite/proof"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// Proof says how a suite does against the ways to get its kata wrong.
type Proof struct {
	Suspects []*proof.Suspect
	Missed   []*proof.Suspect // that some input catches, but none of the suite's
}

// Prove puts suite against all that Choose would find from seed. m is the model of s.
func Prove(ctx context.Context, tools *build.Toolchain, s *spec.Spec, m *model.Model, seed uint64, reference []source.File, suite []judge.Case) (Proof, error) {
	_, prover, err := choose(ctx, tools, s, m, reference, seed)
	if err != nil {
		return Proof{}, err
	}
	defer prover.Close()
	missed, err := prover.Missed(suite, m.Solve)
	return Proof{prover.Suspects(), missed}, err
}

// strengthen returns the cases that catch the suspects which the chosen ones let through:
// from the rest of the pool, and then from a hunt.
func (p *pool) strengthen(prover *proof.Prover, chosen []judge.Case) ([]judge.Case, error) {
	if _, err := prover.Try(chosen); err != nil {
		return nil, err
	}
	drawn, err := prover.Try(distinct(p.all(), chosen))
	if err != nil {
		return nil, err
	}
	hunted, err := prover.Hunt(chosen, func(seed uint64, around []judge.Case, n int) ([]judge.Case, error) {
		return p.plainly(p.model.Near(seed, around, n))
	}, p.seed+2)
	if err != nil {
		return nil, err
	}
	traps, err := p.wrapTraps(prover)
	return slices.Concat(drawn, hunted, traps), err
}

// drills names the mutants that are sure to fail and that make a find-the-bug exercise.
func drills(s *spec.Spec, prover *proof.Prover) (names []string) {
	for _, suspect := range prover.Suspects() {
		if suspect.Kind != proof.Mutant || suspect.Caught == nil || suspect.Stalled {
			continue
		}
		if _, ok := suspect.Mutant.Drill(s); ok {
			names = append(names, suspect.Mutant.Name)
		}
	}
	return names
}
