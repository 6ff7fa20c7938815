package grade

import (
	"context"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/suite/golden"
	"github.com/kata/kata/internal/toolchain/build"
)

// Unseen returns cases chosen from seed, as a suite's are, that are not in the suite that known makes.
func Unseen(ctx context.Context, tools *build.Toolchain, k *catalog.Kata, known judge.Goldens, seed uint64) ([]judge.Case, error) {
	// The suite's own seed is a small number, such as a teacher is likely to type.
	return golden.Unseen(ctx, tools, k.Spec, k.Spec.Suite(known.Cases), ^seed)
}
