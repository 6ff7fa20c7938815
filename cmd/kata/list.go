package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/view"
)

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "list",
		Short:             "List the katas",
		Long:              "List shows the built-in katas and those in the workspace's problems folder.",
		Example:           "  kata list\n  kata list --json",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			// A broken spec is reported, but does not hide the others.
			entries, broken := a.entries()
			if asJSON {
				return errors.Join(a.printJSON(entries), broken)
			}
			return errors.Join(a.print(a.style.Catalog(entries), "\n", a.suggestStart(entries)), broken)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write a JSON array")
	return cmd
}

func (a *app) entries() ([]view.Entry, error) {
	katas, err := a.catalog().All()
	var entries []view.Entry
	for _, k := range katas {
		entries = append(entries, view.NewEntry(k.Spec, a.started(k.Spec.ID)))
	}
	return entries, err
}

func (a *app) suggestStart(entries []view.Entry) string {
	for _, e := range entries {
		if !e.Started {
			return a.style.Next("Read one", "kata", "show", e.ID) + a.style.Next("Start it", "kata", "new", e.ID)
		}
	}
	return a.style.Next("Do one again", "kata", "new", "KATA", "--again")
}
