package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
)

// A Step is what to work on, and why.
type Step struct {
	Kata    *catalog.Kata // nil only during an interview
	Reason  practice.Reason
	Started Started // zero if nothing is due

	Record *practice.Record // of Kata, before the step
	Today  practice.Day
	First  bool // the learner has done nothing in this workspace before

	Interview *practice.Interview // if one is running; then nothing is started
	Left      time.Duration       // of Interview
}

// Standing is where a learner stands in the whole catalogue.
type Standing struct {
	Katas, Solved, Due int
	Next               Step // not taken
}

// Start writes an exercise and records the attempt. With no level it takes the one that the learner has earned.
func (c *Coach) Start(ctx context.Context, k *catalog.Kata, level gen.Level, again bool) (Started, error) {
	goldens, err := k.Goldens(ctx, c.Tools)
	if err != nil {
		return Started{}, err
	}
	if again {
		c.Glance() // or a pass under go test would be archived unrecorded; trouble with the log is told below
	}
	p, id := c.progressOrNone(), k.Spec.ID
	if level == "" {
		level = c.faded(p, k)
	}
	e, err := newExercise(k, level, goldens, debugRounds(p.Of(id)))
	if err != nil {
		return Started{}, err
	}
	started, err := e.Write(c.Workspace, again)
	if err == nil && !started.Kept {
		c.note(practice.Event{Kind: practice.Started, Kata: id, Level: level})
	}
	return started, err
}

func (c *Coach) faded(p *practice.Progress, k *catalog.Kata) gen.Level {
	if c.inInterview(p, k.Spec.ID) {
		return gen.Blank
	}
	all, _ := c.Catalog.Outlines() // a broken spec has earned nothing
	return p.Level(k.Spec, specsOf(all))
}

func debugRounds(r *practice.Record) (n int) {
	for _, a := range r.Attempts {
		if a.Level == gen.Debug {
			n++
		}
	}
	return n
}

func specsOf(katas []*catalog.Kata) []*spec.Spec {
	specs := make([]*spec.Spec, len(katas))
	for i, k := range katas {
		specs[i] = k.Spec
	}
	return specs
}

// Next starts or resumes the most pressing of katas, which are in learning order.
// A level, if given, overrides even that of unfinished work, which is then archived.
func (c *Coach) Next(ctx context.Context, katas []*catalog.Kata, level gen.Level) (Step, error) {
	step, _, err := c.plan(ctx, katas)
	switch {
	case err != nil || step.Interview != nil || step.Reason == practice.NothingDue:
	case step.Reason == practice.Unfinished:
		step.Started, err = c.resume(ctx, step.Kata, step.Record.Open(), level)
	default:
		step.Started, err = c.Start(ctx, step.Kata, level, slices.ContainsFunc(step.Record.Attempts, func(a *practice.Attempt) bool { return a.Passed }))
	}
	return step, err
}

// resume goes on with an exercise. open is nil if the log does not have it.
func (c *Coach) resume(ctx context.Context, k *catalog.Kata, open *practice.Attempt, level gen.Level) (Started, error) {
	kept := Started{Dir: c.Workspace.Dir(k.Spec.ID), Kept: true}
	if open != nil {
		kept.Level = open.Level
	}
	if level != "" && level != kept.Level {
		return c.Start(ctx, k, level, true)
	}
	if _, err := solution.Read(kept.Dir); err != nil { // deleted, to begin again
		return c.Start(ctx, k, cmp.Or(level, kept.Level), false)
	}
	goldens, err := k.Goldens(ctx, c.Tools)
	if err == nil {
		c.refresh(k, goldens)
	}
	return kept, err
}

// Standing starts nothing.
func (c *Coach) Standing(ctx context.Context) (Standing, error) {
	katas, _ := c.Catalog.All() // kata list reports a broken spec
	step, p, err := c.plan(ctx, katas)
	if err != nil {
		return Standing{}, err
	}
	s := Standing{Katas: len(katas), Next: step}
	for _, k := range katas {
		if r := p.Of(k.Spec.ID); r.Solved != nil {
			if s.Solved++; r.Due <= step.Today {
				s.Due++
			}
		}
	}
	return s, nil
}

// Unfinished returns the ids of the exercises that the log has as started and not passed.
func (c *Coach) Unfinished() (ids []string) {
	progress := c.progressOrNone()
	for _, id := range c.Catalog.IDs() {
		if progress.Of(id).Open() != nil && c.Workspace.Has(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// plan chooses a step without taking it.
func (c *Coach) plan(ctx context.Context, katas []*catalog.Kata) (Step, *practice.Progress, error) {
	p, err := c.Survey(ctx)
	if err != nil {
		return Step{}, nil, err
	}
	step := Step{Today: practice.DayOf(c.Now()), Interview: c.runningInterview(p)}
	if step.Interview != nil {
		step.Left = step.Interview.Deadline.Sub(c.Now())
		return step, p, nil
	}
	katas = slices.DeleteFunc(slices.Clone(katas), func(k *catalog.Kata) bool { return c.specWithheld(k.Spec.ID) })
	specs := specsOf(katas)
	next, why := p.Next(specs, step.Today, c.Workspace.Has)
	if next == nil {
		return step, p, errors.New("no kata matches\nSee them all: kata list")
	}
	step.Kata, step.Reason, step.Record = katas[slices.Index(specs, next)], why, p.Of(next.ID)
	step.First = c.untried(p)
	return step, p, nil
}

// Untried reports whether the learner has attempted nothing yet.
func (c *Coach) Untried() bool { return c.untried(c.progressOrNone()) }

func (c *Coach) untried(p *practice.Progress) bool {
	return !slices.ContainsFunc(c.Catalog.IDs(), func(id string) bool { return p.Of(id).Attempts != nil })
}
