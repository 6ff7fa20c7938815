package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/view"
)

func (a *app) tryCommand() *cobra.Command {
	var flags checkFlags
	var input string
	cmd := &cobra.Command{
		Use:   "try [KATA] --input JSON",
		Short: "Run your own input through your solution and the model",
		Long: `Try shows your answer beside the model's on one input, with what your solution
printed, and judges it as check would. An input outside the kata's limits is
named as such, and still run.`,
		Example: `  kata try permutations --input '{"nums":[1,2,3]}'
  kata try --input '{"n":4}'                     in the exercise's folder
  kata try 51 --input '{"n":6}' --file mine.go   needs no workspace`,
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.try(cmd.Context(), args, input, flags)
		},
	}
	cmd.Flags().StringVar(&input, "input", "", "the arguments, as a `JSON` object by parameter name")
	flags.addTo(cmd)
	return cmd
}

func (a *app) try(ctx context.Context, args []string, text string, flags checkFlags) error {
	k, name, err := a.kata(args)
	if err != nil {
		return err
	}
	if err := a.allow("try, which shows the model's answer", k); err != nil {
		return err
	}
	if text == "" {
		return errors.New("try needs an input, such as: --input " + spec.ShellQuote(k.Spec.Examples[0].Args))
	}
	input, err := k.Spec.ParseInput(text)
	if err != nil {
		return err
	}
	paths, err := a.solutionPaths(k, name, flags.files)
	if err != nil {
		return err
	}
	files, err := solution.Read(paths...)
	if err != nil {
		return err
	}
	trial, err := check.Checker{Spec: k.Spec, Tools: a.tools, Limit: flags.timeout}.Try(ctx, files, input)
	if err != nil {
		return err
	}
	if flags.asJSON {
		err = a.printJSON(trial)
	} else {
		err = a.print(a.style.Trial(trial, view.Request{Kata: name, Dir: folderOf(paths[0]), Files: flags.files, Flags: flags.words()}))
	}
	switch {
	case err != nil || trial.Verdict == check.Pass:
		return err
	case trial.Verdict == check.Unjudged:
		return errors.New(trial.Message())
	}
	return errAtFault
}
