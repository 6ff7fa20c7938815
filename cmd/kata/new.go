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
a spec, run new again to bring the README and the tests up to date.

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
	w, err := a.workspace()
	fresh := errors.Is(err, workspace.ErrNone)
	if fresh {
		err = roomForWorkspace(name)
	}
	if err != nil {
		return err
	}
	goldens, err := k.Goldens(ctx, a.tools)
	if err != nil {
		return err
	}
	e, err := newExercise(k, level, goldens)
	if err != nil {
		return err
	}
	if fresh {
		if w, err = workspace.Init("."); err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "Made a workspace in %s.\n", w.Root)
	}
	kept, err := a.write(w, e, again)
	if err != nil {
		return err
	}
	return a.print("\n", a.afterStart(w, e, kept))
}

// roomForWorkspace refuses a current folder that holds more than the spec in
// hand, its schema and what tools leave in an empty one.
func roomForWorkspace(name string) error {
	entries, err := os.ReadDir(".")
	for _, entry := range entries {
		if !slices.Contains([]string{".git", ".DS_Store", spec.SchemaFile, filepath.Clean(name)}, entry.Name()) {
			return errors.New(`this folder is not in a workspace, and is not empty
Make a workspace here: kata init
Or in a new folder: kata init DIR`)
		}
	}
	return err
}

func (a *app) afterStart(w *workspace.Workspace, e *exercise, kept bool) string {
	id := e.kata.Spec.ID
	if kept {
		return a.style.Next("Judge it", "kata", "check", id) +
			a.style.Next("Or archive it and start afresh", "kata", "new", id, "--again", "--level", string(e.level))
	}
	task := "Read " + short(filepath.Join(w.Dir(id), "README.md")) + " and write the solution.\n"
	if e.level == gen.Worked {
		task = "This level is solved: read it, change it and see what breaks.\n"
	}
	return task + a.style.Next("Then judge it", "kata", "check", id)
}
