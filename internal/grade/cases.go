package grade

import (
	"context"
	"slices"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
)

// Unseen returns cases chosen from seed, as a suite's are, that are not in the suite that known makes.
func Unseen(ctx context.Context, tools *build.Toolchain, k *catalog.Kata, known judge.Goldens, seed uint64) ([]judge.Case, error) {
	// The suite's own seed is a small number, such as a teacher is likely to type.
	drawn, err := k.GoldensFrom(ctx, tools, ^seed)
	suite := k.Spec.Suite(known.Cases)
	return slices.DeleteFunc(drawn.Cases, func(c judge.Case) bool {
		return slices.ContainsFunc(suite, func(seen judge.Case) bool { return seen.Args == c.Args })
	}), err
}
