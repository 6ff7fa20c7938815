package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/golden"
	"github.com/kata/kata/internal/workspace"
)

type genFlags struct {
	out   string
	level gen.Level
	seed  uint64
}

func (a *app) genCommand() *cobra.Command {
	flags := genFlags{level: gen.Frame}
	cmd := &cobra.Command{
		Use:   "gen KATA... --out DIR",
		Short: "Write a module of exercises to hand out",
		Long: `Gen writes a standalone Go module, laid out as a workspace, whose exercises
go test judges without kata. Except at worked and debug it writes no solution,
no spec and no hints. A solution that is in DIR already is kept.

` + levelsHelp,
		Example:           "  kata gen permutations n-queens --out week-1\n  kata gen specs/*.yaml --out course --level guided\n  kata gen permutations --out exam --level blank --seed 7",
		ValidArgsFunction: a.completeKatas,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(cmd, errors.New("name at least one kata"))
			case flags.out == "":
				return usageError(cmd, errors.New("name a folder with --out"))
			}
			return a.gen(cmd.Context(), args, flags)
		},
	}
	cmd.Flags().StringVar(&flags.out, "out", "", "the `folder` to write to")
	cmd.MarkFlagDirname("out")
	cmd.Flags().Uint64Var(&flags.seed, "seed", golden.Seed, "draw the cases from this `number`")
	levelFlag(cmd, &flags.level)
	return cmd
}

func (a *app) gen(ctx context.Context, names []string, flags genFlags) error {
	exercises, err := a.generateAll(ctx, names, flags)
	if err != nil {
		return err
	}
	w, err := workspace.Init(flags.out)
	if err != nil {
		return err
	}
	reportArchiving(w, a.stdout)
	for _, e := range exercises {
		started, err := e.Write(w, false)
		if err != nil {
			return err
		}
		fmt.Fprint(a.stdout, a.style.Wrote(e.Kata.Spec.ID, nearby(started)))
		if flags.level != gen.Worked {
			a.warnOfSpoilers(w, e.Kata.Spec.ID, started.Kept)
		}
	}
	return a.print("\n", a.goThere(w), a.style.Next("Run the tests", "go", "test", "./..."))
}

// warnOfSpoilers names what the folder held before, and whoever gets it should not see.
func (a *app) warnOfSpoilers(w *workspace.Workspace, id string, keptSolution bool) {
	paths := w.Spoilers(id)
	if catalog.Open(w.ProblemsDir()).Own(id) {
		paths = append(paths, w.ProblemsDir())
	}
	if keptSolution {
		paths = append(paths, w.Dir(id))
	}
	for _, path := range paths {
		fmt.Fprintf(a.stderr, "kata: %s may give %s away; for a clean hand-out, use a new folder\n", short(path), id)
	}
}

// generateAll makes every exercise before any is written, so that one bad spec leaves no half of a module.
func (a *app) generateAll(ctx context.Context, names []string, flags genFlags) ([]*coach.Exercise, error) {
	var exercises []*coach.Exercise
	files := map[string]string{} // of the specs so far, by id
	for _, name := range names {
		k, err := a.find(name)
		if err != nil {
			return nil, err
		}
		if file, seen := files[k.Spec.ID]; seen {
			if file != k.Spec.File {
				return nil, fmt.Errorf("%s and %s both have the id %s; leave one out", file, k.Spec.File, k.Spec.ID)
			}
			continue
		}
		files[k.Spec.ID] = k.Spec.File
		e, err := a.handOut(ctx, k, flags)
		if err != nil {
			return nil, err
		}
		exercises = append(exercises, e)
	}
	return exercises, nil
}

func (a *app) handOut(ctx context.Context, k *catalog.Kata, flags genFlags) (*coach.Exercise, error) {
	goldens, err := k.GoldensFrom(ctx, a.tools, flags.seed)
	if err != nil {
		return nil, err
	}
	return coach.HandOut(k, flags.level, goldens)
}
