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
the worked level. It needs no workspace and changes no file.`,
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
			if err := a.print(string(code)); err != nil {
				return err
			}
			// Standard output stays a Go file.
			fmt.Fprint(a.stderr, "\n", view.StyleFor(a.stderr).Next("Now write it from memory",
				"kata", "new", name, "--again", "--level", string(gen.Blank)))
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
