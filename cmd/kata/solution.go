package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/view"
)

func (a *app) solutionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solution [KATA]",
		Short: "Print the reference solution",
		Long: `Solution prints a whole solution.go: the kata's reference or, if it has none,
the worked level. It needs no workspace. In one, reading it before a pass counts
as a look, which brings the review closer.`,
		Example:           "  kata solution permutations\n  kata solution 51 > queens.go",
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			k, name, err := a.kata(args)
			if err != nil {
				return err
			}
			code, err := a.reference(cmd.Context(), k)
			if err != nil {
				return err
			}
			advice := view.StyleFor(a.stderr).Next("Now write it from memory", "kata", "new", name, "--again", "--level", string(gen.Blank))
			if c, err := a.coach(); err == nil {
				if err := c.Look(k); err != nil {
					return err
				}
				if c.Outcome(k) == nil {
					advice = "You have not passed yet, so this counts as a look.\n" + advice
				} else {
					advice = view.StyleFor(a.stderr).Next("Compare it with yours, then go on", "kata", "next")
				}
			}
			if err := a.print(string(code)); err != nil {
				return err
			}
			fmt.Fprint(a.stderr, "\n", advice) // standard output stays a Go file
			return nil
		},
	}
}

func (a *app) reference(ctx context.Context, k *catalog.Kata) ([]byte, error) {
	if code, ok := k.Reference(); ok {
		return code, nil
	}
	// Only compiling shows that a spec's Go is sound.
	m, err := model.Build(ctx, a.tools, k.Spec)
	if err != nil {
		return nil, err
	}
	m.Close()
	return gen.Skeleton(k.Spec, gen.Worked)
}
