package main

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/ui/terminal"
)

const inputUsage = "the `arguments`, as LeetCode writes them or as a JSON object; - reads standard input"

func (c *cli) tryCommand() *cobra.Command {
	var flags checkFlags
	var input string
	var cost bool
	cmd := &cobra.Command{
		Use:   "try [KATA] --input ARGUMENTS",
		Short: "Run your own input through your solution and the model",
		Long: `Try shows your answer beside the model's on one input, with what your solution
printed, and judges it as check would. An input outside the kata's limits is
named as such, and still run. In an interview it shows only your answer.`,
		Example: `  kata try permutations --input 'nums = [1,2,3]'
  kata try --input 8 --cost                      in the exercise's folder
  kata try 39 < case.txt                         one value a line
  kata try 51 --input '{"n":6}' --file mine.go   needs no workspace`,
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			typed, err := readInput(cmd.Context(), input)
			if !cmd.Flags().Changed("input") && !terminal.Is(os.Stdin) {
				typed, err = readStdin(cmd.Context())
			}
			if err != nil {
				return err
			}
			tried, err := c.app.Try(cmd.Context(), flags.Submission, typed, cost)
			if err != nil {
				return err
			}
			t := tried.Trial
			err = c.show(flags.asJSON, t, func() string { return c.style.Trial(t, terminal.Asked(tried.Subject, flags.Submission)) })
			if err == nil && t.Verdict == check.Unjudged && !t.Alone() && !t.Sealed {
				return errors.New(t.Message())
			}
			return cmp.Or(err, faultUnless(t.Sound()))
		},
	}
	cmd.Flags().StringVar(&input, "input", "", inputUsage)
	cmd.Flags().BoolVar(&cost, "cost", false, "count your recursive calls on this input beside the model's")
	flags.addTo(cmd)
	return cmd
}
