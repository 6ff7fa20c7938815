package main

import (
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
)

func (c *cli) editCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "edit [KATA]",
		Short:             "Open your solution in $VISUAL or $EDITOR",
		Example:           "  kata edit permutations\n  EDITOR='code --wait' kata edit 46",
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(_ *cobra.Command, args []string) error {
			editor, err := c.app.Editor(first(args))
			if err != nil {
				return err
			}
			editor.Stdin, editor.Stdout, editor.Stderr = os.Stdin, c.stdout, c.stderr
			signal.Notify(make(chan os.Signal, 1), os.Interrupt) // Ctrl-C is the editor's to answer
			if err := editor.Run(); err != nil {
				return fmt.Errorf("the editor %s failed: %w", editor.Args[0], err)
			}
			return nil
		},
	}
}
