package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

func (a *app) newCommand() *cobra.Command {
	var level gen.Level
	var again bool
	cmd := &cobra.Command{
		Use:   "new [KATA]",
		Short: "Start an exercise",
		Long: `New writes <id>/solution.go, its README and its tests. In an empty folder it
makes a workspace first. A solution that is there already is kept; --again
archives it inside the workspace and starts afresh. A spec given by its path is
copied into the workspace, so that its id works from then on. After a change to
a spec, run new again to bring the README and the tests up to date. Without
--level it takes the level that you have earned.

` + levelsHelp,
		Example: `  kata new permutations
  kata new 51 --level guided
  kata new permutations --again --level blank
  kata new my-kata.yaml`,
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.start(cmd.Context(), args, level, again)
		},
	}
	levelFlag(cmd, &level)
	cmd.Flags().BoolVar(&again, "again", false, "archive your solution and start afresh")
	return cmd
}

func (a *app) start(ctx context.Context, args []string, level gen.Level, again bool) error {
	k, name, err := a.kata(args)
	if err != nil {
		return err
	}
	if again || level != "" {
		if err := a.allow("new --again or --level", k); err != nil {
			return err
		}
	}
	if _, err := k.Goldens(ctx, a.tools); err != nil { // so that a faulty spec makes no workspace
		return err
	}
	c, err := a.coachHere(name)
	if err != nil {
		return err
	}
	first := c.Untried()
	started, err := c.Start(ctx, k, level, again)
	if err != nil {
		return err
	}
	id := k.Spec.ID
	next := a.style.Task(id, nearby(started), first)
	if started.Kept {
		next = a.style.Next("Judge it", "kata", "check", id) +
			a.style.Next("Or archive it and start afresh", "kata", "new", id, "--again", "--level", string(started.Level))
	}
	return a.print(a.style.Wrote(id, nearby(started)), "\n", next)
}

// coachHere is coach for a command that starts an exercise: in an empty folder it makes the workspace.
func (a *app) coachHere(name string) (*coach.Coach, error) {
	if _, err := a.workspace(); errors.Is(err, workspace.ErrNone) {
		if refusal := roomForWorkspace(name); refusal != nil {
			// What fills the folder may be the workspace that another kata has just made.
			if _, err := workspace.Find("."); err != nil {
				return nil, refusal
			}
		}
		w, err := workspace.Init(".")
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(a.stdout, "Made a workspace in %s.\n", w.Root)
		a.workspace = func() (*workspace.Workspace, error) { return w, nil }
	}
	c, err := a.coach()
	if err == nil {
		reportArchiving(c.Workspace, a.stdout)
	}
	return c, err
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
