package main

import (
	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
)

func (a *app) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "show [KATA]",
		Short:             "Print a kata's statement, limits and examples",
		Example:           "  kata show permutations\n  kata show 46\n  kata show my-kata.yaml",
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(_ *cobra.Command, args []string) error {
			k, name, err := a.kata(args)
			if err != nil {
				return err
			}
			next := a.style.Next("Start it", "kata", "new", name)
			if a.started(k.Spec.ID) {
				next = a.style.Next("Judge your solution", "kata", "check", name)
			}
			return a.print(a.style.Statement(gen.Statement(k.Spec)), "\n", next)
		},
	}
}
