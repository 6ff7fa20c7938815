package golden

import (
	"context"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
)

// fewUnseen is the number of cases below which Unseen also takes costly ones.
const fewUnseen = 8

// Unseen returns cases chosen from seed, as a suite's are, that are not among known.
func Unseen(ctx context.Context, tools *build.Toolchain, s *spec.Spec, known []judge.Case, seed uint64) ([]judge.Case, error) {
	m, err := model.Build(ctx, tools, s)
	if err != nil {
		return nil, err
	}
	defer m.Close()
	p, err := gather(ctx, tools, s, m, seed)
	if err != nil {
		return nil, err
	}
	defer p.plain.Close()
	cases := p.pick(known)
	if len(cases) < fewUnseen {
		costly, err := m.Beyond(seed, slices.Concat(known, cases), p.plain, fewUnseen-len(cases))
		if err != nil {
			return nil, err
		}
		cases = append(cases, costly...)
	}
	return store(s, cases), nil
}
