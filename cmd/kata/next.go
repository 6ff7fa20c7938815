package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/workspace"
)

func (a *app) nextCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "next",
		Short: "Start or resume the right exercise",
		Long: `Next takes unfinished work, then a review that is due, then the next new kata in
learning order. In an empty folder it makes a workspace first. A review archives
your earlier solution and starts clean, as does a --level other than that of
unfinished work.

` + levelsHelp,
		Example:           "  kata next\n  kata next --list hot100\n  kata next --track permutations --level blank",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var level gen.Level
	filter := a.filterFlags(cmd)
	levelFlag(cmd, &level)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.next(cmd.Context(), filter, level) }
	return cmd
}

func (a *app) next(ctx context.Context, filter catalog.Filter, level gen.Level) error {
	katas, broken := a.catalog().All()
	if broken != nil {
		a.warn("a broken spec is left out; for its faults, run kata verify")
	}
	katas, err := filter.Select(katas)
	if err != nil {
		return err
	}
	c, err := a.coachHere("")
	if err != nil {
		return err
	}
	step, err := c.Next(ctx, katas, level)
	if err != nil {
		return err
	}
	step.Started = nearby(step.Started)
	return a.print(a.style.Step(step))
}

// standing is plain kata.
func (a *app) standing(ctx context.Context) error {
	c, err := a.coach()
	if errors.Is(err, workspace.ErrNone) {
		return a.print(a.style.Welcome())
	} else if err != nil {
		return err
	}
	standing, err := c.Standing(ctx)
	if err != nil {
		return err
	}
	return a.print(a.style.Standing(standing))
}
