package main

import (
	"cmp"

	"github.com/spf13/cobra"
)

func (c *cli) initCommand() *cobra.Command {
	var vscode bool
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Make a workspace for your exercises",
		Long: `Init makes a workspace in DIR, or in the current folder. A workspace is an
ordinary Go module: go test, gopls and Delve work in it without kata.`,
		Example:           "  kata init\n  kata init ~/backtracking --vscode",
		Args:              atMost(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			root, way, err := c.app.Init(cmp.Or(first(args), "."))
			if err == nil && vscode {
				err = c.app.AddVSCode(root)
			}
			if err != nil {
				return err
			}
			return c.print(c.style.Ready(root, way))
		},
	}
	cmd.Flags().BoolVar(&vscode, "vscode", false, "add a check task and a debug configuration for VS Code; files of your own are kept")
	return cmd
}
