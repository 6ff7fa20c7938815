package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/verify"
	"github.com/kata/kata/internal/suite/golden"
)

func (c *cli) verifyCommand() *cobra.Command {
	var opt app.VerifyOptions
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify [KATA...]",
		Short: "Check that a kata is right and that its suite catches mistakes",
		Long: `Verify makes an author's checks, on the whole catalogue by default: the model
gives the examples, the reference agrees with the model, every level compiles,
valid rejects damaged answers, and the suite catches the mutants of the spec.`,
		Example: `  kata verify my-kata.yaml
  kata verify my-kata.yaml --reference mine.go
  kata verify --json`,
		ValidArgsFunction: c.completeKatas,
		RunE: func(cmd *cobra.Command, args []string) error {
			if opt.Reference != "" && len(args) != 1 {
				return usageError(cmd, errors.New("--reference is for one kata; name it"))
			}
			return c.verify(cmd.Context(), args, opt, asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the reports as a JSON array")
	cmd.Flags().Uint64Var(&opt.Seed, "seed", golden.Seed, "draw inputs from this `number`")
	cmd.Flags().StringVar(&opt.Reference, "reference", "", "judge this Go `file` as the kata's reference")
	return cmd
}

func (c *cli) verify(ctx context.Context, names []string, opt app.VerifyOptions, asJSON bool) error {
	opt.Done = func(r verify.Report, n, total int) error {
		if !asJSON {
			return c.print(c.style.Verified(r, n, total))
		}
		_, err := fmt.Fprintf(c.stderr, "%d/%d %s\n", n, total, r.ID)
		return err
	}
	reports, err := c.app.Verify(ctx, names, opt)
	if err == nil && (asJSON || len(reports) > 1) {
		err = c.show(asJSON, reports, func() string { return c.style.VerifiedAll(reports) })
	}
	return cmp.Or(err, faultUnless(!slices.ContainsFunc(reports, func(r verify.Report) bool { return !r.OK })))
}
