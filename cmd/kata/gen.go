package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/workspace"
)

func (a *app) genCommand() *cobra.Command {
	var level gen.Level
	var out string
	cmd := &cobra.Command{
		Use:   "gen KATA... --out DIR",
		Short: "Write a module of exercises to hand out",
		Long: `Gen writes a standalone Go module, laid out as a workspace, whose exercises
go test judges without kata. A solution that is in DIR already is kept.

` + levelsHelp,
		Example:           "  kata gen permutations n-queens --out week-1\n  kata gen specs/*.yaml --out course --level guided",
		ValidArgsFunction: a.completeKatas,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(cmd, errors.New("name at least one kata"))
			case out == "":
				return usageError(cmd, errors.New("name a folder with --out"))
			}
			return a.gen(cmd.Context(), args, out, level)
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the `folder` to write to")
	cmd.MarkFlagDirname("out")
	levelFlag(cmd, &level)
	return cmd
}

func (a *app) gen(ctx context.Context, names []string, out string, level gen.Level) error {
	exercises, err := a.generateAll(ctx, names, level)
	if err != nil {
		return err
	}
	w, err := workspace.Init(out)
	if err != nil {
		return err
	}
	for _, e := range exercises {
		if _, err := a.write(w, e, false); err != nil {
			return err
		}
	}
	return a.print("\n", a.goThere(w), a.style.Next("Run the tests", "go", "test", "./..."))
}

// generateAll makes every exercise before any is written, so that one bad spec leaves no half of a module.
func (a *app) generateAll(ctx context.Context, names []string, level gen.Level) ([]*exercise, error) {
	var exercises []*exercise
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
		e, err := a.generate(ctx, k, level)
		if err != nil {
			return nil, err
		}
		exercises = append(exercises, e)
	}
	return exercises, nil
}
