package main

import (
	"github.com/spf13/cobra"
)

func (c *cli) skipCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "skip [KATA]",
		Short: "Put a kata aside for a few days",
		Long: `Skip makes kata next pass over a kata for 3 days. Your work is kept, and
kata new KATA or a check takes it up again sooner.`,
		Example:           "  kata skip sudoku-solver\n  kata skip                 in the exercise's folder",
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(_ *cobra.Command, args []string) error {
			skipped, err := c.app.Skip(first(args))
			if err != nil {
				return err
			}
			return c.print(c.style.Skipped(skipped))
		},
	}
}
