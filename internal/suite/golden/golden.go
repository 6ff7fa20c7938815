// Package golden chooses the cases that a kata's suite holds.
package golden

import (
	"context"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/suite/proof"
	"github.com/kata/kata/internal/suite/work"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// Seed draws the built-in katas' cases.
const Seed = 1

// Edition rises whenever Choose comes to choose other cases, so that stored suites are made anew.
const Edition = 3

const (
	// PoolSize is how many drawn cases there are to choose from.
	PoolSize = 600
	// An answer stays readable while it and the file are small, and otherwise becomes a digest.
	inlineAnswer = 4 << 10
	inlineTotal  = 96 << 10
)

// Choose returns the spec's listed cases, a spread of drawn ones, many cheap
// ones, the ends of the limits, and those that catch what all these let through,
// with the model's answers. reference is nil if the kata has none.
func Choose(ctx context.Context, tools *build.Toolchain, s *spec.Spec, reference []byte, seed uint64) (judge.Goldens, error) {
	var files []source.File
	if reference != nil {
		files = []source.File{{Name: "solution.go", Data: reference}}
	}
	m, err := model.Build(ctx, tools, s)
	if err != nil {
		return judge.Goldens{}, err
	}
	defer m.Close()
	cases, prover, err := choose(ctx, tools, s, m, files, seed)
	if err != nil {
		return judge.Goldens{}, err
	}
	prover.Close()
	return judge.Goldens{Format: judge.GoldensFormat, Drills: drills(s, prover), Cases: store(s, cases)}, nil
}

// Make returns a kata's own suite: what Choose gives from Seed, and the inputs on which pruning tells.
func Make(ctx context.Context, tools *build.Toolchain, s *spec.Spec, reference []byte) (judge.Goldens, error) {
	goldens, err := Choose(ctx, tools, s, reference, Seed)
	if err == nil {
		goldens.Telling, err = work.Telling(ctx, tools, s, reference, goldens.Cases)
	}
	return goldens, err
}

// choose also returns the prover, which knows what each case catches. Close it.
func choose(ctx context.Context, tools *build.Toolchain, s *spec.Spec, m *model.Model, reference []source.File, seed uint64) ([]judge.Case, *proof.Prover, error) {
	examples, listed, err := m.Listed()
	if err != nil {
		return nil, nil, err
	}
	p, err := gather(ctx, tools, s, m, seed)
	if err != nil {
		return nil, nil, err
	}
	defer p.plain.Close()
	cases, err := p.reachEnds(slices.Concat(examples, listed, p.pick(nil)))
	if err != nil {
		return nil, nil, err
	}
	prover, err := proof.Open(ctx, tools, s, reference)
	if err != nil {
		return nil, nil, err
	}
	telling, err := p.strengthen(prover, cases)
	if err != nil {
		prover.Close()
		return nil, nil, err
	}
	return append(cases, telling...), prover, nil
}

// store returns cases as the file holds them: small first, named, and none twice or among the examples.
func store(s *spec.Spec, cases []judge.Case) []judge.Case {
	cases = distinct(judge.BySize(cases), s.Suite(nil))
	const overhead, digestSize = 50, 48 // bytes of a line other than its values, and of a digest
	size := 0
	for _, c := range cases {
		size += overhead + len(c.Args) + min(len(c.Want), digestSize)
	}
	for i, c := range cases {
		extra := len(c.Want) - digestSize
		if extra > 0 && (len(c.Want) > inlineAnswer || size+extra > inlineTotal) {
			c = s.Rules().Condense(c)
		} else {
			size += max(extra, 0)
		}
		c.Name = fmt.Sprintf("case_%03d", i+1)
		cases[i] = c
	}
	return cases
}
