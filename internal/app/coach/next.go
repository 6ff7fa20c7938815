package coach

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
)

// A Step is what to work on, and why.
type Step struct {
	Kata    *catalog.Kata // nil during an interview; if Reason is idle, nil or one to suggest
	Reason  practice.Reason
	Started Started // zero if Reason is idle

	Record *practice.Record // of Kata, before the step
	Today  practice.Day
	First  bool      // the learner has done nothing in this workspace before
	Mode   help.Mode // of a Kata that was asked for by name

	ReviewsOnly bool
	Plan        *PlanStats // if one is in force, and the step was not narrowed by a filter
	Waiting     int        // other reviews that are due

	Interview *practice.Interview // if one is running; then nothing is started
	Left      time.Duration       // of Interview
}

// A Wish steers Next.
type Wish struct {
	Level       spec.Level // overrides even that of unfinished work, which is then archived
	ReviewsOnly bool
	Narrowed    bool // the learner has chosen the katas, so no plan does
}

// Standing is where a learner stands in the whole catalogue.
type Standing struct {
	Katas, Solved, Due int
	Next               Step // not taken
}

// Start writes an exercise and records the attempt. With no level it takes the one that the learner has earned.
func (c *Coach) Start(ctx context.Context, k *catalog.Kata, level spec.Level, again bool) (Started, error) {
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
	earlier := c.inFolder(p.Of(id), id)
	started, err := c.write(k, level, goldens, debugRounds(p.Of(id)), again)
	if err == nil && !started.Kept {
		start := practice.Event{Kind: practice.Started, Kata: id, Level: level}
		if started.Archived != "" && earlier != nil {
			start.Attempt, start.Archive = earlier.Began, filepath.Base(started.Archived)
		}
		c.note(start)
	} else if err == nil {
		c.takeUp(p, id)
	}
	return started, err
}

func (c *Coach) write(k *catalog.Kata, level spec.Level, goldens judge.Goldens, round int, again bool) (Started, error) {
	if k.Spec.Sealed {
		return c.startSealed(k, level, again)
	}
	e, err := newExercise(k, level, goldens, round)
	if err != nil {
		return Started{}, err
	}
	return e.Write(c.Workspace, again)
}

func (c *Coach) faded(p *practice.Progress, k *catalog.Kata) spec.Level {
	if k.Spec.Sealed || !c.mode(p, k.Spec.ID).Allows(help.Restart) {
		return spec.Blank
	}
	all, _ := c.Catalog.Outlines() // a broken spec has earned nothing
	return p.Level(k.Spec, specsOf(all))
}

func debugRounds(r *practice.Record) (n int) {
	for _, a := range r.Attempts {
		if a.Level == spec.Debug {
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
func (c *Coach) Next(ctx context.Context, katas []*catalog.Kata, wish Wish) (Step, error) {
	step, _, err := c.choose(ctx, katas, wish)
	switch {
	case err != nil || step.Interview != nil || step.Reason.Idle():
	case step.Reason == practice.Unfinished:
		step.Started, err = c.resume(ctx, step.Kata, step.Record.Open(), wish.Level)
	default:
		step.Started, err = c.Start(ctx, step.Kata, wish.Level, slices.ContainsFunc(step.Record.Attempts, func(a *practice.Attempt) bool { return a.Passed }))
	}
	return step, err
}

// resume goes on with an exercise. open is nil if the log does not have it.
func (c *Coach) resume(ctx context.Context, k *catalog.Kata, open *practice.Attempt, level spec.Level) (Started, error) {
	kept := Started{Dir: c.Workspace.Dir(k.Spec.ID), Kept: true, Sealed: k.Spec.Sealed}
	if open != nil {
		kept.Level = open.Level
	} else if c.Mode(k.Spec.ID) == help.Drill {
		kept.Level = spec.Debug
	}
	if level != "" && level != kept.Level {
		return c.Start(ctx, k, level, true)
	}
	if _, err := solution.Read(kept.Dir); err != nil { // deleted, to begin again
		if !k.Spec.Sealed {
			level = cmp.Or(level, kept.Level)
		}
		return c.Start(ctx, k, level, false)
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
	step, p, err := c.choose(ctx, katas, Wish{})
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

// choose settles on a step without taking it.
func (c *Coach) choose(ctx context.Context, katas []*catalog.Kata, wish Wish) (Step, *practice.Progress, error) {
	p, err := c.Survey(ctx)
	if err != nil {
		return Step{}, nil, err
	}
	step := Step{Today: c.today(), Interview: p.RunningInterview(c.Now()), ReviewsOnly: wish.ReviewsOnly, First: c.untried(p)}
	if step.Interview != nil {
		step.Left = step.Interview.Deadline.Sub(c.Now())
		return step, p, nil
	}
	var agenda *practice.Agenda
	if !wish.Narrowed {
		agenda = c.Agenda(p, katas)
	}
	if katas = c.offered(katas); len(katas) == 0 {
		return step, p, ErrNoMatch
	}
	specs := specsOf(katas)
	next, why := c.pick(p, specs, agenda, wish.ReviewsOnly)
	if homework := c.homework(p, katas); homework != nil && !wish.ReviewsOnly {
		next, why = c.pick(p, specsOf(homework), nil, false)
	}
	step.Reason, step.Plan = why, NewPlanStats(agenda, step.Today)
	for i, s := range specs {
		if r := p.Of(s.ID); s == next {
			step.Kata, step.Record = katas[i], r
		} else if r.IsDue(step.Today) && !r.Aside(step.Today) {
			step.Waiting++
		}
	}
	return step, p, nil
}

// ErrNoMatch is the error for filters that leave no kata.
var ErrNoMatch = errors.New("no kata matches\nSee them all: kata list")

// pick returns the most pressing of specs. agenda is nil if no plan applies.
func (c *Coach) pick(p *practice.Progress, specs []*spec.Spec, agenda *practice.Agenda, reviewsOnly bool) (*spec.Spec, practice.Reason) {
	today, exists := c.today(), c.Workspace.Has
	switch {
	case reviewsOnly:
		solved := slices.DeleteFunc(slices.Clone(specs), func(s *spec.Spec) bool { return p.Of(s.ID).Solved == nil })
		if len(solved) == 0 {
			return nil, practice.NothingDue
		}
		next, why := p.Next(solved, today, exists)
		if why.Idle() && agenda != nil && agenda.Rehearse != nil {
			return p.NextOf(agenda.Rehearse, today, exists)
		}
		return next, why
	case agenda != nil:
		next, why := p.NextOf(agenda.Today(), today, exists)
		return cmp.Or(next, agenda.Ahead), why
	}
	return p.Next(specs, today, exists)
}

// Untried reports whether the learner has attempted nothing yet.
func (c *Coach) Untried() bool { return c.untried(c.progressOrNone()) }

func (c *Coach) untried(p *practice.Progress) bool {
	return !slices.ContainsFunc(c.Catalog.IDs(), func(id string) bool { return p.Of(id).Attempts != nil })
}
