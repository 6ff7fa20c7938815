package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/ui/watch"
)

func (c *cli) watchCommand() *cobra.Command {
	var poll bool
	cmd := &cobra.Command{
		Use:   "watch [KATA]",
		Short: "Check your solution each time you save it",
		Long: `Watch checks your solution at once, and again on each save. Without KATA it takes
the exercise of the current folder, or else what kata next gives.

The keys are h for a hint, t for a trace, n for the next kata, l for the list,
v to reveal a repair, r or Enter to check again and q to quit. Those that work
are shown, as is an interview's clock. Without a terminal there are no keys, and
each result is printed in turn.`,
		Example: `  kata watch
  kata watch permutations
  kata watch --poll          if saves go unnoticed, as under WSL`,
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			// Left alone, these two would end the program with the terminal raw.
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP, syscall.SIGQUIT)
			defer stop()
			saves := watch.Notify
			if poll {
				saves = watch.Poll
			}
			return watch.Run(ctx, c.app, first(args), saves, os.Stdin, os.Stdout)
		},
	}
	cmd.Flags().BoolVar(&poll, "poll", false, "read the files four times a second, where the system does not tell of saves")
	return cmd
}
