package main

import (
	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/spec"
)

func (c *cli) newCommand() *cobra.Command {
	var level spec.Level
	var again bool
	cmd := &cobra.Command{
		Use:   "new [KATA]",
		Short: "Start an exercise",
		Long: `New writes <id>/solution.go, its README and its tests. In an empty folder it
makes a workspace first. A solution that is there already is kept; --again
archives it inside the workspace and starts afresh. A spec given by its path is
copied into the workspace, so that its id works from then on. After a change to
a spec, run new again to bring the README and the tests up to date. Without
--level it takes the level that you have earned.

` + levelsHelp,
		Example: `  kata new permutations
  kata new 51 --level guided
  kata new permutations --again --level blank
  kata new my-kata.yaml`,
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			c.tellOn(c.stdout)
			step, err := c.app.Start(cmd.Context(), first(args), level, again)
			if err != nil {
				return err
			}
			return c.print(c.style.Started(step))
		},
	}
	levelFlag(cmd, &level)
	cmd.Flags().BoolVar(&again, "again", false, "archive your solution and start afresh")
	return cmd
}
