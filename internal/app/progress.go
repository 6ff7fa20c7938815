package app

import (
	"context"
	"errors"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/workspace"
)

// List returns the katas that match filter. A broken spec does not hide the
// others: its error comes with them. If there is nothing to show, entries is nil.
func (a *App) List(filter catalog.Filter) (entries []coach.Entry, err error) {
	katas, broken := a.catalog().Outlines()
	if katas, err = filter.Select(katas); err != nil {
		return nil, errors.Join(err, broken)
	}
	progress, err := a.progressBy((*coach.Coach).Glance)
	if err != nil {
		return nil, errors.Join(err, broken)
	}
	entries = make([]coach.Entry, len(katas))
	for i, k := range katas {
		entries[i] = coach.NewEntry(k.Spec, progress.Of(k.Spec.ID), a.started(k.Spec.ID), practice.DayOf(a.now()))
	}
	return entries, broken
}

// Stats sums the progress up. As with List, the error of a broken spec comes with the result.
func (a *App) Stats(ctx context.Context) (*coach.Stats, error) {
	progress, err := a.progressBy(func(c *coach.Coach) (*practice.Progress, error) { return c.Survey(ctx) })
	if err != nil {
		return nil, err
	}
	katas, broken := a.catalog().All()
	today := practice.DayOf(a.now())
	stats := coach.Summarize(progress, katas, today, a.started, a.files)
	if c, err := a.coach(); err == nil { // no workspace, no plan
		stats.Plan = coach.NewPlanStats(c.Agenda(progress, katas), today)
	}
	return &stats, broken
}

// progressBy returns what look finds in the workspace. Outside one, nothing has been done yet.
func (a *App) progressBy(look func(*coach.Coach) (*practice.Progress, error)) (*practice.Progress, error) {
	c, err := a.coach()
	if errors.Is(err, workspace.ErrNone) {
		return practice.Replay(nil), nil
	} else if err != nil {
		return nil, err
	}
	return look(c)
}

// Standing says where the learner stands. It is nil outside a workspace.
func (a *App) Standing(ctx context.Context) (*coach.Standing, error) {
	c, err := a.coach()
	if errors.Is(err, workspace.ErrNone) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	a.remindOfDebrief(c)
	standing, err := c.Standing(ctx)
	return &standing, err
}
