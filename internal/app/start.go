package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/app/help"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

// Init makes dir a workspace. It returns its root, and the way to it from the current folder.
func (a *App) Init(dir string) (root, way string, err error) {
	w, err := workspace.Init(dir, a.files)
	if err != nil {
		return "", "", err
	}
	return w.Root, short(w.Root), nil
}

// Show finds a kata to read, and reports whether the workspace has its exercise.
func (a *App) Show(name string) (s Subject, started bool, err error) {
	s, err = a.subject(name)
	return s, err == nil && a.started(s.Spec.ID), err
}

// Start writes the exercise of a kata. With no level it takes the one that the learner has earned.
func (a *App) Start(ctx context.Context, name string, level spec.Level, again bool) (coach.Step, error) {
	var wanted []help.Kind
	if again || level != "" {
		wanted = append(wanted, help.Restart)
	}
	s, err := a.subject(name, wanted...)
	if err != nil {
		return coach.Step{}, err
	}
	if err := s.Spec.NeedModel(); err != nil && wanted != nil && level != spec.Blank {
		return coach.Step{}, fmt.Errorf("%w%s", err, remedy("To archive your solution and start from a blank one", "kata", "new", s.Name, "--again", "--level", string(spec.Blank)))
	}
	if _, err := s.Goldens(ctx, a.tools); err != nil { // so that a faulty spec makes no workspace
		return coach.Step{}, err
	}
	c, err := a.coachHere(s.Name)
	if err != nil {
		return coach.Step{}, err
	}
	step := coach.Step{Kata: s.Kata, First: c.Untried(), Mode: s.Mode}
	started, err := c.Start(ctx, s.Kata, level, again)
	step.Started = nearby(started)
	return step, err
}

// Next starts or resumes the most pressing of the katas that match filter. With no filter it follows the plan.
func (a *App) Next(ctx context.Context, filter catalog.Filter, wish coach.Wish) (coach.Step, error) {
	katas, err := a.matching(filter)
	if err != nil {
		return coach.Step{}, err
	}
	c, err := a.coachHere("")
	if err != nil {
		return coach.Step{}, err
	}
	a.remindOfDebrief(c)
	wish.Narrowed = len(filter) > 0
	step, err := c.Next(ctx, katas, wish)
	step.Started = nearby(step.Started)
	return step, err
}

// NextBy plans the katas that match filter for an interview on date, or drops the plan, and then is Next.
func (a *App) NextBy(ctx context.Context, date string, filter catalog.Filter, wish coach.Wish) (coach.Step, error) {
	katas, err := a.matching(filter)
	switch {
	case err != nil:
	case len(katas) == 0:
		err = coach.ErrNoMatch
	case date == coach.NoDate:
		err = a.dropPlan()
	default:
		err, filter = a.planFor(date, filter), nil
	}
	if err != nil {
		return coach.Step{}, err
	}
	return a.Next(ctx, filter, wish)
}

func (a *App) planFor(date string, filter catalog.Filter) error {
	by, err := coach.InterviewDay(date, practice.DayOf(a.now()))
	if err != nil {
		return fmt.Errorf("--by: %w", err)
	}
	c, err := a.coachHere("")
	if err != nil {
		return err
	}
	return c.PlanFor(by, filter)
}

func (a *App) dropPlan() error {
	c, err := a.coach()
	if err == nil {
		err = c.DropPlan()
	}
	if err == nil {
		a.Tell("Dropped the plan.")
	}
	return err
}

// Skip puts a kata aside for a while.
func (a *App) Skip(name string) (coach.Skipped, error) {
	c, err := a.coach()
	if err != nil {
		return coach.Skipped{}, err
	}
	s, err := a.subject(name)
	if err != nil {
		return coach.Skipped{}, err
	}
	return c.Skip(s.Kata)
}

func (a *App) matching(filter catalog.Filter) ([]*catalog.Kata, error) {
	katas, broken := a.catalog().All()
	if broken != nil {
		a.Warn("a broken spec is left out; for its faults, run kata verify")
	}
	return filter.Select(katas)
}

// coachHere is coach for a command that starts an exercise: in an empty folder it makes the workspace.
func (a *App) coachHere(name string) (*coach.Coach, error) {
	if _, err := a.workspace(); errors.Is(err, workspace.ErrNone) {
		if refusal := roomForWorkspace(name); refusal != nil {
			// What fills the folder may be the workspace that another kata has just made.
			if _, err := workspace.Find(".", a.files); err != nil {
				return nil, refusal
			}
		}
		w, err := workspace.Init(".", a.files)
		if err != nil {
			return nil, err
		}
		a.Tell("Made a workspace in " + w.Root + ".")
		a.workspace = func() (*workspace.Workspace, error) { return w, nil }
	}
	return a.coach()
}

// nearby gives the paths of an exercise as the learner would type them.
func nearby(s coach.Started) coach.Started {
	s.Dir, s.Archived = short(s.Dir), short(s.Archived)
	return s
}

// roomForWorkspace refuses a current folder that holds more than the spec in
// hand, its schema, what tools leave in an empty one and a workspace barely begun.
func roomForWorkspace(name string) error {
	entries, err := os.ReadDir(".")
	for _, entry := range entries {
		if !slices.Contains([]string{".git", ".DS_Store", workspace.OwnDir, spec.SchemaFile, filepath.Clean(name)}, entry.Name()) {
			return errors.New(`this folder is not in a workspace, and is not empty
Make a workspace here: kata init
Or in a new folder: kata init DIR`)
		}
	}
	return err
}
