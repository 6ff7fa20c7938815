package main

import (
	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app/coach"
)

func (c *cli) nextCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "next",
		Short: "Start or resume the right exercise",
		Long: `Next takes unfinished work, then a review that is due, then the next new kata in
learning order. In an empty folder it makes a workspace first. A review archives
your earlier solution and starts clean, as does a --level other than that of
unfinished work.

Reviews go before work that is left from an earlier day or has become a long
struggle. With --by, the chosen katas are spread over the days before your
interview, and plain kata next follows that plan from then on.

` + levelsHelp,
		Example:           "  kata next\n  kata next --list hot100\n  kata next --reviews\n  kata next --by YYYY-MM-DD --list hot100\n  kata next --track permutations --level blank",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var wish coach.Wish
	filter := c.filterFlags(cmd)
	levelFlag(cmd, &wish.Level)
	cmd.Flags().BoolVar(&wish.ReviewsOnly, "reviews", false, "take only reviews")
	by := cmd.Flags().String("by", "", "plan for an interview on this `date`, as YYYY-MM-DD; none drops the plan")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		c.tellOn(c.stdout)
		var step coach.Step
		if cmd.Flags().Changed("by") {
			step, err = c.app.NextBy(cmd.Context(), *by, filter, wish)
		} else {
			step, err = c.app.Next(cmd.Context(), filter, wish)
		}
		if err != nil {
			return err
		}
		return c.print(c.style.Step(step))
	}
	return cmd
}
