package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/workspace"
)

func (a *app) specCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "spec", Short: "Write a kata of your own"}
	cmd.AddCommand(&cobra.Command{
		Use:   "new ID",
		Short: "Write a commented starter spec",
		Long: `New writes ID.yaml, a whole kata to turn into yours, in the workspace's problems
folder or, outside a workspace, in the current one. A copy of the JSON Schema
goes beside it, for your editor. No file is overwritten.`,
		Example:           "  kata spec new coin-rows",
		Args:              atMost(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, errors.New("give the new kata an id"))
			}
			return a.newSpec(args[0])
		},
	}, &cobra.Command{
		Use:               "schema",
		Short:             "Print the JSON Schema of a spec",
		Example:           "  kata spec schema > problems/" + spec.SchemaFile,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.print(spec.Schema) },
	})
	return cmd
}

func (a *app) newSpec(id string) error {
	starter, err := catalog.Starter(id)
	if err != nil {
		return err
	}
	if slices.Contains(a.catalog().IDs(), id) {
		return fmt.Errorf("there is a kata %s already; choose another id", id)
	}
	file := id + ".yaml"
	name := file // by which other commands find it
	if w, err := a.workspace(); err == nil {
		file, name = short(filepath.Join(w.ProblemsDir(), file)), id
	} else if !errors.Is(err, workspace.ErrNone) {
		return err
	}
	if err := workspace.CreateSpec(file, starter); err != nil {
		return err
	}
	return a.print("Wrote ", file, ", a whole kata to turn into yours.\n\n",
		a.style.Next("Check it after each change", "kata", "verify", name), a.style.Next("Try it as a learner", "kata", "new", name))
}
