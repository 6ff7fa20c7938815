package main

import (
	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/workspace"
)

func (a *app) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Make a workspace for your exercises",
		Long: `Init makes a workspace in DIR, or in the current folder. A workspace is an
ordinary Go module: go test, gopls and Delve work in it without kata.`,
		Example:           "  kata init\n  kata init ~/backtracking",
		Args:              atMost(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := "."
			if len(args) > 0 {
				dir = args[0]
			}
			w, err := workspace.Init(dir)
			if err != nil {
				return err
			}
			return a.print("The workspace in ", w.Root, " is ready.\n\n", a.goThere(w), a.style.Next("Pick a kata", "kata", "list"))
		},
	}
}

// goThere tells how to reach a workspace, if it is not the current folder.
func (a *app) goThere(w *workspace.Workspace) string {
	if dir := short(w.Root); dir != "." {
		return a.style.Next("Go there", "cd", dir)
	}
	return ""
}
