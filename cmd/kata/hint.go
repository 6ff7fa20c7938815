package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func (a *app) hintCommand() *cobra.Command {
	var seen bool
	cmd := &cobra.Command{
		Use:   "hint [KATA]",
		Short: "Get one more hint",
		Long: `Hint gives one more each time: the path, the choice list, the end condition, then
the kata's traps. At the debug level the bug's cause and line come first. A hint
before a pass brings the review closer; reading it again costs nothing.`,
		Example:           "  kata hint permutations\n  kata hint --seen          in the exercise's folder",
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			k, name, err := a.kata(args)
			if err != nil {
				return err
			}
			c, err := a.coach()
			if err != nil {
				return fmt.Errorf("%w\n%s", err, a.style.Next("Hints belong to an exercise", "kata", "new", name))
			}
			ask := c.Hint
			if seen {
				ask = c.Seen
			}
			hint, err := ask(cmd.Context(), k)
			if err != nil {
				return err
			}
			return a.print(a.style.Hint(hint))
		},
	}
	cmd.Flags().BoolVar(&seen, "seen", false, "show the hints that you have had, and no new one")
	return cmd
}
