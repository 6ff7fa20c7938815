package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/workspace"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your progress, your reviews and the mistakes you repeat",
		Long: `Stats shows how much of each track you have solved, which reviews are due and
when, and the mistakes that you repeat, each with a kata that drills it. It
first picks up work that has passed under plain go test.`,
		Example:           "  kata stats\n  kata stats --json",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := cmd.Flags().Bool("json", false, "write a JSON object")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.stats(cmd.Context(), *asJSON) }
	return cmd
}

func (a *app) stats(ctx context.Context, asJSON bool) error {
	progress, today, err := a.progressBy(func(c *coach.Coach) (*practice.Progress, error) { return c.Survey(ctx) })
	if err != nil {
		return err
	}
	katas, broken := a.catalog().All()
	stats := coach.Summarize(progress, katas, today, a.started)
	if asJSON {
		return errors.Join(a.printJSON(stats), broken)
	}
	return errors.Join(a.print(a.style.Stats(stats)), broken)
}

// progressBy returns what look finds in the workspace. Outside one, nothing has been done yet.
func (a *app) progressBy(look func(*coach.Coach) (*practice.Progress, error)) (*practice.Progress, practice.Day, error) {
	c, err := a.coach()
	if errors.Is(err, workspace.ErrNone) {
		return practice.Replay(nil), practice.DayOf(time.Now()), nil
	}
	if err != nil {
		return nil, 0, err
	}
	progress, err := look(c)
	return progress, practice.DayOf(c.Now()), err
}
