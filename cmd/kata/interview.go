package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/coach"
)

func (c *cli) interviewCommand() *cobra.Command {
	var flags app.InterviewOptions
	cmd := &cobra.Command{
		Use:   "interview",
		Short: "Solve drawn katas against the clock, without help",
		Long: `Interview draws katas, starts each from its bare signature, starts the clock and
returns. Earlier solutions go to the archive. Until the end, check tells only the
symptom for those katas, and they get no hints, solutions or traces. The clock
is kept in the workspace, so closing the terminal does not stop it.

Run it again to see the time left. Once all have passed or the time is up, it
gives the debrief: times, mistakes, and your recursive calls beside the model's.`,
		Example: `  kata interview                   begin one, or see how it stands
  kata interview --count 1 --difficulty hard --minutes 35
  kata interview --list hot100
  kata interview --end             stop early and get the debrief`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := settleInterview(&flags, cmd.Flags().Changed); err != nil {
				return usageError(cmd, err)
			}
			c.tellOn(c.stdout)
			stage, err := c.app.Interview(cmd.Context(), flags)
			return errors.Join(c.print(c.style.Interview(stage)), err)
		},
	}
	flags.Filter = c.filterFlags(cmd)
	cmd.Flags().IntVar(&flags.Plan.Count, "count", 0, fmt.Sprintf("draw `N` katas, at most %d (default %d)", coach.MostKatas, coach.DefaultKatas))
	cmd.Flags().IntVar(&flags.Plan.Minutes, "minutes", 0, fmt.Sprintf("allow `M` minutes in all, at most %d (default %d a kata)", coach.MostMinutes, coach.MinutesPerKata))
	cmd.Flags().Uint64Var(&flags.Plan.Seed, "seed", 0, "draw from this `number` (default: a random one)")
	cmd.Flags().BoolVar(&flags.End, "end", false, "end the interview now, with its debrief")
	cmd.Flags().BoolVar(&flags.Debrief, "debrief", false, "show the last debrief again")
	return cmd
}

// settleInterview checks the flags, and picks a seed if none was given.
func settleInterview(f *app.InterviewOptions, given func(flag string) bool) error {
	f.Planned = len(f.Filter) > 0 || slices.ContainsFunc([]string{"count", "minutes", "seed"}, given)
	switch {
	case given("count") && (f.Plan.Count < 1 || f.Plan.Count > coach.MostKatas):
		return fmt.Errorf("--count must be between 1 and %d", coach.MostKatas)
	case given("minutes") && (f.Plan.Minutes < 1 || f.Plan.Minutes > coach.MostMinutes):
		return fmt.Errorf("--minutes must be between 1 and %d", coach.MostMinutes)
	case f.End && f.Debrief, f.Planned && (f.End || f.Debrief):
		return errors.New("--end and --debrief each go with no other flag")
	case !given("seed"):
		f.Plan.Seed = rand.Uint64()
	}
	return nil
}
