package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func (c *cli) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the katas",
		Long: `List shows the built-in katas and those in the workspace's problems folder, by
track, with difficulty, LeetCode number and status: new, started, solved
or due. A kata must match every filter given, in any letter case.

` + listsHelp,
		Example:           "  kata list\n  kata list --track permutations\n  kata list --list hot100 --difficulty hard --json",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	filter := c.filterFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "write a JSON array")
	cmd.RunE = func(*cobra.Command, []string) error {
		entries, err := c.app.List(filter)
		if entries == nil {
			return err
		}
		return errors.Join(c.show(*asJSON, entries, func() string { return c.style.List(entries) }), err)
	}
	return cmd
}
