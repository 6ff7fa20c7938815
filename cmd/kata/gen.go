package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/golden"
)

func (c *cli) genCommand() *cobra.Command {
	flags := app.HandOutOptions{Level: spec.Frame}
	cmd := &cobra.Command{
		Use:   "gen KATA... --out DIR",
		Short: "Write a module of exercises to hand out",
		Long: `Gen writes a standalone Go module, laid out as a workspace, whose exercises
go test judges without kata. Only at worked does it write a right solution or
your spec; at other levels your statement and hints go along. Run again on DIR,
it refreshes the skeletons and the README that nobody edited, and keeps the rest.

` + levelsHelp,
		Example:           "  kata gen permutations n-queens --out week-1\n  kata gen specs/*.yaml --out course --level guided\n  kata gen permutations --out exam --level blank --seed 7",
		ValidArgsFunction: c.completeKatas,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(cmd, errors.New("name at least one kata"))
			case flags.Out == "":
				return usageError(cmd, errors.New("name a folder with --out"))
			}
			c.tellOn(c.stdout)
			written, err := c.app.HandOut(cmd.Context(), args, flags)
			if err != nil {
				return err
			}
			return c.print(c.style.HandedOut(written))
		},
	}
	cmd.Flags().StringVar(&flags.Out, "out", "", "the `folder` to write to")
	cmd.MarkFlagDirname("out")
	cmd.Flags().Uint64Var(&flags.Seed, "seed", golden.Seed, "draw the cases, and the bug at debug, from this `number`")
	levelFlag(cmd, &flags.Level)
	return cmd
}
