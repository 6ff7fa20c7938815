package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/ui/terminal"
)

func (c *cli) solutionCommand() *cobra.Command {
	var plain bool
	cmd := &cobra.Command{
		Use:   "solution [KATA]",
		Short: "Print the reference solution",
		Long: `Solution prints a whole solution.go: the kata's reference or, if it has none,
the worked level. It needs no workspace. In one, reading it before a pass counts
as a look, which brings the review closer.`,
		Example:           "  kata solution permutations\n  kata solution 51 > queens.go",
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			reference, err := c.app.Solution(cmd.Context(), first(args), plain)
			if err != nil {
				return err
			}
			err = c.print(string(reference.Code))
			fmt.Fprint(c.stderr, "\n", terminal.StyleFor(c.stderr).AfterReference(reference)) // standard output stays a Go file
			return err
		},
	}
	cmd.Flags().BoolVar(&plain, "plain", false, "print the plain search, which is the worked level")
	return cmd
}
