package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/causes"
	"github.com/kata/kata/internal/judge"
)

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [CAUSE]",
		Short: "Explain a kind of mistake, with a wrong and a right example",
		Long: `Explain prints the page on a cause, the name that ends the first line of a
failing check. The page's examples are whole solutions to one kata.`,
		Example:           "  kata explain                 list the causes\n  kata explain missing-undo",
		Args:              atMost(1),
		ValidArgsFunction: completeCause,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.print(a.style.Causes(judge.Causes))
			}
			page, err := causes.Find(args[0])
			if err != nil {
				return err
			}
			return a.print(a.style.Explanation(page))
		},
	}
}

func completeCause(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, cause := range judge.Causes {
		if len(args) == 0 && strings.HasPrefix(string(cause), typed) {
			names = append(names, cobra.CompletionWithDesc(string(cause), cause.Headline()))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
