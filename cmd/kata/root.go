package main

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// solutionsHelp closes kata --help, with listsHelp, below the first screen.
const solutionsHelp = `Each kata comes solved in three ways:
  model            its rules run as a plain search: kata trace --model
  worked example   the model as commented Go to study: kata new --level worked
  reference        the one to compare yours with, at times faster: kata solution`

func (c *cli) root() *cobra.Command {
	cobra.EnableCommandSorting = false // help lists the commands in the order a learner meets them
	root := &cobra.Command{
		Use:   "kata",
		Short: "Learn backtracking in Go",
		Long: `Kata teaches backtracking in Go. It writes you an exercise, judges your
solution, and says why a wrong one is wrong.

KATA is an id, a LeetCode number or the path of a spec. Inside an exercise's
folder it may be left out.

The exit status is 0 on success, 1 if the solution or the spec is at fault,
and 2 for anything else.`,
		Example: `  kata next                  start or resume the right exercise
  kata list                  see the katas
  kata new permutations      start one, in an empty folder or a workspace
  kata check permutations    judge your solution`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(cmd *cobra.Command, _ []string) error { return c.standing(cmd.Context()) },
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(usageError)
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Start an exercise", c.nextCommand(), c.newCommand(), c.listCommand(), c.showCommand(), c.initCommand())
	group("Solve it", c.editCommand(), c.checkCommand(), c.watchCommand(), c.tryCommand(), c.traceCommand(),
		c.hintCommand(), c.explainCommand(), c.solutionCommand())
	group("Keep practising", c.interviewCommand(), c.statsCommand(), c.skipCommand(), c.attemptsCommand())
	group("Teach", c.specCommand(), c.verifyCommand(), c.genCommand(), c.gradeCommand())
	root.SetHelpTemplate(root.HelpTemplate() + "{{if not .HasParent}}\n" + listsHelp + "\n\n" + solutionsHelp + "\n{{end}}")
	refuseUnknownTopics(root)
	readDecimals(root)
	return root
}

// refuseUnknownTopics makes errors of kata help nope and kata spec nope, to which cobra answers with help and success.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch {
		case cmd.Name() == "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, err := root.Find(args)
				if err != nil {
					return err
				}
				return cobra.NoArgs(topic, rest)
			}
		case !cmd.Runnable():
			cmd.Args = cobra.NoArgs
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

// standing is plain kata.
func (c *cli) standing(ctx context.Context) error {
	switch standing, err := c.app.Standing(ctx); {
	case err != nil:
		return err
	case standing == nil:
		return c.print(c.style.Welcome())
	default:
		return c.print(c.style.Standing(*standing))
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// usageError adds the right form of a command to a mistake in typing it.
func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nUsage: %s\nFor examples: %s --help", err, cmd.UseLine(), cmd.CommandPath())
}

// atMost refuses arguments after the first n.
func atMost(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > n {
			return usageError(cmd, fmt.Errorf("unexpected argument %q", args[n]))
		}
		return nil
	}
}
