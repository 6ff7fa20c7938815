package main

import (
	"github.com/spf13/cobra"
)

func (c *cli) showCommand() *cobra.Command {
	var followUp bool
	cmd := &cobra.Command{
		Use:               "show [KATA]",
		Short:             "Print a kata's statement, limits and examples",
		Example:           "  kata show permutations\n  kata show 46\n  kata show my-kata.yaml",
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			if followUp {
				return c.showFollowUp(first(args))
			}
			s, started, err := c.app.Show(first(args))
			if err != nil {
				return err
			}
			return c.print(c.style.Shown(s, started))
		},
	}
	cmd.Flags().BoolVar(&followUp, "follow-up", false, "print the complexity and the answers to an interviewer's next questions instead; a look before a pass")
	return cmd
}

func (c *cli) showFollowUp(name string) error {
	f, err := c.app.FollowUp(name)
	if err != nil {
		return err
	}
	return c.print(c.style.FollowUp(f))
}
