package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/spec"
)

func (c *cli) specCommand() *cobra.Command {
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
			file, name, err := c.app.NewSpec(args[0])
			if err != nil {
				return err
			}
			return c.print(c.style.NewSpec(file, name))
		},
	}, &cobra.Command{
		Use:               "schema",
		Short:             "Print the JSON Schema of a spec",
		Example:           "  kata spec schema > problems/" + spec.SchemaFile,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return c.print(spec.Schema) },
	})
	return cmd
}
