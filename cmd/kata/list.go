package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/view"
)

func (a *app) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the katas",
		Long: `List shows the built-in katas and those in the workspace's problems folder, in
learning order, with difficulty, LeetCode number and status: new, started, solved
or due. A kata must match every filter given, in any letter case.`,
		Example:           "  kata list\n  kata list --track permutations\n  kata list --list hot100 --difficulty hard --json",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	filter := a.filterFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "write a JSON array")
	cmd.RunE = func(*cobra.Command, []string) error {
		// A broken spec is reported, but does not hide the others.
		katas, broken := a.catalog().Outlines()
		katas, err := filter.Select(katas)
		if err == nil {
			err = a.list(katas, *asJSON)
		}
		return errors.Join(err, broken)
	}
	return cmd
}

func (a *app) list(katas []*catalog.Kata, asJSON bool) error {
	progress, today, err := a.progressBy((*coach.Coach).Glance)
	if err != nil {
		return err
	}
	entries := make([]view.Entry, len(katas))
	for i, k := range katas {
		entries[i] = view.NewEntry(k.Spec, progress.Of(k.Spec.ID), a.started(k.Spec.ID), today)
	}
	switch {
	case asJSON:
		return a.printJSON(entries)
	case len(entries) == 0:
		return a.print("No kata matches.\n\n", a.style.Next("See them all", "kata", "list"))
	}
	return a.print(a.style.Catalog(entries), "\n", a.suggestStart(entries))
}

func (a *app) suggestStart(entries []view.Entry) string {
	for _, e := range entries {
		if e.Status == coach.StatusNew {
			return a.style.Next("Read one", "kata", "show", e.ID) + a.style.Next("Start it", "kata", "new", e.ID)
		}
	}
	return a.style.Next("Do one again", "kata", "new", "KATA", "--again")
}
