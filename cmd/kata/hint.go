package main

import (
	"github.com/spf13/cobra"
)

func (c *cli) hintCommand() *cobra.Command {
	var seen bool
	cmd := &cobra.Command{
		Use:   "hint [KATA]",
		Short: "Get one more hint",
		Long: `Hint gives one more each time: the path, the choice list, the end condition, then
the kata's traps. It leaves out what your skeleton already says. At the debug
level the bug's cause and line come first. A hint before a pass brings the review
closer; reading it again costs nothing.`,
		Example:           "  kata hint permutations\n  kata hint --seen          in the exercise's folder",
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			hint, err := c.app.Hint(cmd.Context(), first(args), seen)
			if err != nil {
				return err
			}
			return c.print(c.style.Hint(hint))
		},
	}
	cmd.Flags().BoolVar(&seen, "seen", false, "show the hints that you have had, and no new one")
	return cmd
}
