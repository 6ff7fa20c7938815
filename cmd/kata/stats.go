package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func (c *cli) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your progress, your reviews and the mistakes you repeat",
		Long: `Stats shows how much of each track you have solved, which reviews are due and
when, and the mistakes that you repeat, each with a kata that drills it. With
a plan (kata next --by), it says whether you are on course and what today holds.
It first picks up work that has passed under plain go test.`,
		Example:           "  kata stats\n  kata stats --json",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := cmd.Flags().Bool("json", false, "write a JSON object")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		stats, err := c.app.Stats(cmd.Context())
		if stats == nil {
			return err
		}
		return errors.Join(c.show(*asJSON, stats, func() string { return c.style.Stats(*stats) }), err)
	}
	return cmd
}
