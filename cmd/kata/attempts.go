package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/ui/terminal"
)

func (c *cli) attemptsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "attempts [KATA] [N]",
		Short: "List your earlier attempts at a kata, or print one",
		Long: `Attempts lists the solutions that reviews and --again have archived, with how
each went. With a number it prints that one. To read one that passed while you
are solving the kata again counts as a look.`,
		Example: `  kata attempts permutations
  kata attempts permutations 1
  kata attempts 1                 in the exercise's folder`,
		Args:              atMost(2),
		ValidArgsFunction: c.completeKata,
		RunE:              func(_ *cobra.Command, args []string) error { return c.attempts(args) },
	}
}

func (c *cli) attempts(args []string) error {
	switch {
	case len(args) == 2:
		return c.recall(args[0], args[1])
	case len(args) == 1 && c.app.IsAttemptNumber(args[0]):
		return c.recall("", args[0])
	}
	s, attempts, err := c.app.Attempts(first(args))
	if err != nil {
		return err
	}
	return c.print(c.style.Attempts(s.Name, attempts))
}

func (c *cli) recall(name, number string) error {
	files, looked, err := c.app.Recall(name, number)
	if err != nil {
		return err
	}
	err = c.print(terminal.Recalled(files))
	if looked {
		fmt.Fprintln(c.stderr, "\nThat attempt passed, so reading it counts as a look.")
	}
	return err
}
