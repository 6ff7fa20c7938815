package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/diagnose/causes"
)

func (c *cli) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [LESSON|CAUSE]",
		Short: "Explain the framework, pruning or a kind of mistake",
		Long: `Explain prints a lesson, or the page on a cause: the name that ends the first
line of a failing check. A cause's page has a wrong and a right solution. It also
knows the mistakes that kata stats and kata grade rank, such as loop-bound.`,
		Example:           "  kata explain                 list the pages\n  kata explain backtracking    the first lesson\n  kata explain missing-undo",
		Args:              atMost(1),
		ValidArgsFunction: completeCause,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return c.print(c.style.Pages(causes.Lessons, causes.Names()))
			}
			page, err := c.app.Explain(args[0])
			if err != nil {
				return err
			}
			return c.print(c.style.Explanation(page))
		},
	}
}

func completeCause(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, lesson := range causes.Lessons {
		if len(args) == 0 && strings.HasPrefix(lesson.Name, typed) {
			names = append(names, cobra.CompletionWithDesc(lesson.Name, lesson.About))
		}
	}
	for _, cause := range causes.Names() {
		if len(args) == 0 && strings.HasPrefix(string(cause), typed) {
			names = append(names, cobra.CompletionWithDesc(string(cause), cause.Meaning()))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
