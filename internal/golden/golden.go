// Package golden chooses the cases that a kata's suite holds.
package golden

import (
	"context"
	"fmt"
	"slices"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
)

// Seed draws the built-in katas' cases.
const Seed = 1

const (
	// PoolSize is how many drawn cases there are to choose from.
	PoolSize = 600
	// An answer stays readable while it and the file are small, and otherwise becomes a digest.
	inlineAnswer = 4 << 10
	inlineTotal  = 80 << 10
)

// Choose returns the spec's listed cases, the smallest that catches each mutant,
// and a spread of drawn ones, with the model's answers.
func Choose(ctx context.Context, tools *build.Toolchain, s *spec.Spec, seed uint64) (judge.Goldens, error) {
	m, err := model.BuildWithMutants(ctx, tools, s)
	if err != nil {
		return judge.Goldens{}, err
	}
	defer m.Close()
	examples, listed, err := m.Listed()
	if err != nil {
		return judge.Goldens{}, err
	}
	pool, err := m.Draw(seed, PoolSize)
	if err != nil {
		return judge.Goldens{}, err
	}
	telling, drills, err := killers(m, s, slices.Concat(examples, listed, pool))
	if err != nil {
		return judge.Goldens{}, err
	}
	cases := store(s, slices.Concat(listed, telling, spread(s.Rules(), pool)))
	return judge.Goldens{Format: judge.GoldensFormat, Drills: drills, Cases: cases}, nil
}

// store returns cases as the file holds them: small first, named, and none twice or among the examples.
func store(s *spec.Spec, cases []judge.Case) []judge.Case {
	seen := map[value.Value]bool{}
	for _, example := range s.Examples {
		seen[example.Args] = true
	}
	cases = slices.DeleteFunc(judge.SmallFirst(cases), func(c judge.Case) bool {
		repeated := seen[c.Args]
		seen[c.Args] = true
		return repeated
	})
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
