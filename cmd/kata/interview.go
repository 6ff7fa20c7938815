package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/view"
	"github.com/kata/kata/internal/workspace"
)

// interviewFlags are what was asked of kata interview.
type interviewFlags struct {
	plan         coach.Plan
	filter       catalog.Filter
	planned      bool // some flag speaks of a new interview
	end, debrief bool
}

func (a *app) interviewCommand() *cobra.Command {
	var flags interviewFlags
	cmd := &cobra.Command{
		Use:   "interview",
		Short: "Solve drawn katas against the clock, without help",
		Long: `Interview draws katas, starts each from its bare signature, starts the clock and
returns. Earlier solutions go to the archive. Until the end, check tells only the
symptom, and there are no hints, solutions or traces. The clock is kept in the
workspace, so closing the terminal does not stop it.

Run it again to see the time left. Once all have passed or the time is up, it
gives the debrief: times, mistakes, and your recursive calls beside the model's.`,
		Example: `  kata interview                   begin one, or see how it stands
  kata interview --count 1 --difficulty hard --minutes 35
  kata interview --list hot100
  kata interview --end             stop early and get the debrief`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.settle(cmd.Flags().Changed); err != nil {
				return usageError(cmd, err)
			}
			return a.interview(cmd.Context(), flags)
		},
	}
	flags.filter = a.filterFlags(cmd)
	cmd.Flags().IntVar(&flags.plan.Count, "count", 0, fmt.Sprintf("draw `N` katas, at most %d (default %d)", coach.MostKatas, coach.DefaultKatas))
	cmd.Flags().IntVar(&flags.plan.Minutes, "minutes", 0, fmt.Sprintf("allow `M` minutes in all, at most %d (default %d a kata)", coach.MostMinutes, coach.MinutesPerKata))
	cmd.Flags().Uint64Var(&flags.plan.Seed, "seed", 0, "draw from this `number` (default: a random one)")
	cmd.Flags().BoolVar(&flags.end, "end", false, "end the interview now, with its debrief")
	cmd.Flags().BoolVar(&flags.debrief, "debrief", false, "show the last debrief again")
	return cmd
}

// settle checks the flags, and picks a seed if none was given.
func (f *interviewFlags) settle(given func(flag string) bool) error {
	f.planned = len(f.filter) > 0 || slices.ContainsFunc([]string{"count", "minutes", "seed"}, given)
	switch {
	case given("count") && (f.plan.Count < 1 || f.plan.Count > coach.MostKatas):
		return fmt.Errorf("--count must be between 1 and %d", coach.MostKatas)
	case given("minutes") && (f.plan.Minutes < 1 || f.plan.Minutes > coach.MostMinutes):
		return fmt.Errorf("--minutes must be between 1 and %d", coach.MostMinutes)
	case f.end && f.debrief, f.planned && (f.end || f.debrief):
		return errors.New("--end and --debrief each go with no other flag")
	case !given("seed"):
		f.plan.Seed = rand.Uint64()
	}
	return nil
}

func (a *app) interview(ctx context.Context, flags interviewFlags) error {
	c, err := a.coach()
	if errors.Is(err, workspace.ErrNone) && !flags.end && !flags.debrief {
		return a.beginInterview(ctx, flags)
	} else if err != nil {
		return err
	}
	card, err := c.Scorecard(ctx)
	if err != nil {
		return err
	}
	remedy := view.Style{}.Next
	switch open := card != nil && !card.Ended; {
	case open && (flags.end || card.Over()):
		return a.endInterview(ctx, c, card, flags.planned)
	case open && (flags.planned || flags.debrief):
		return fmt.Errorf("%w\n%s%s", coach.ErrInterviewOpen,
			remedy("See the clock", "kata", "interview"), remedy("Or end it, with its debrief", "kata", "interview", "--end"))
	case open:
		return a.print(a.style.Scorecard(card))
	case !flags.end && !flags.debrief:
		return a.beginInterview(ctx, flags)
	case card == nil:
		return fmt.Errorf("this workspace has had no interview\n%s", remedy("Begin one", "kata", "interview"))
	case flags.end:
		return fmt.Errorf("the last interview has ended already\n%s", remedy("See its debrief", "kata", "interview", "--debrief"))
	}
	if err := c.Debrief(ctx, card); err != nil {
		return err
	}
	return a.print(a.style.Debrief(card, folders(c.Workspace)))
}

func (a *app) beginInterview(ctx context.Context, flags interviewFlags) error {
	plan := flags.plan
	katas, broken := a.catalog().All()
	if broken != nil {
		fmt.Fprint(a.stderr, view.Style{}.Next("kata: a broken spec is left out of the draw. See why", "kata", "list"))
	}
	var err error
	if plan.Katas, err = flags.filter.Select(katas); err != nil {
		return err
	}
	if err := plan.Validate(); err != nil { // before a workspace is made for it
		return err
	}
	c, err := a.coachHere("")
	if err != nil {
		return err
	}
	asked, limit, err := c.BeginInterview(ctx, plan)
	for _, q := range asked {
		if q.Started.Archived != "" {
			fmt.Fprintf(a.stdout, "Archived your solution in %s.\n", short(q.Started.Archived))
		}
	}
	if err != nil {
		return err
	}
	return a.print(a.style.Questions(asked, limit, folders(c.Workspace)))
}

func (a *app) endInterview(ctx context.Context, c *coach.Coach, card *coach.Scorecard, planned bool) error {
	if err := c.EndInterview(ctx, card); err != nil {
		return err
	}
	err := a.print(a.style.Debrief(card, folders(c.Workspace)))
	if err == nil && planned {
		return errors.New("no interview was begun, as the last one still had its debrief to come\nRun the same command again to begin")
	}
	return err
}

// folders returns a function that names an exercise's folder as the learner would type it.
func folders(w *workspace.Workspace) func(id string) string {
	return func(id string) string { return short(w.Dir(id)) }
}
