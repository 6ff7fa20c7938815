package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/spec"
)

const levelsHelp = `Levels, from most help to least:
  worked   the whole solution, annotated
  guided   the state is given; end, skip, choose and undo are holes
  frame    the bare framework and the three questions
  blank    the signature
  debug    a solution with one bug to find`

const listsHelp = `Study lists, for --list:
  basics                      the first course, with which kata next begins
  hot100, top150              LeetCode's Hot 100 and Top Interview 150
  neetcode150, neetcode250    NeetCode's two lists
  labuladong, programmercarl  the problems that those two tutorials teach`

// A choice is a flag whose value is one of a few words.
type choice[T ~string] struct {
	value   *T
	options []string
}

// choiceFlag adds such a flag to cmd, with shell completion. Its default is what value holds.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name string, options []T, usage string) {
	c := choice[T]{value: value}
	for _, option := range options {
		c.options = append(c.options, string(option))
	}
	cmd.Flags().Var(c, name, usage)
	cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.options,
		cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder))
}

func (ch choice[T]) String() string { return string(*ch.value) }
func (ch choice[T]) Type() string   { return "string" }

func (ch choice[T]) Set(word string) error {
	if !slices.Contains(ch.options, word) {
		return fmt.Errorf("choose one of %s", strings.Join(ch.options, ", "))
	}
	*ch.value = T(word)
	return nil
}

func levelFlag(cmd *cobra.Command, level *spec.Level) {
	choiceFlag(cmd, level, "level", append(slices.Clone(gen.Levels), spec.Debug), "the `level` of help that the skeleton gives")
}

// filterFlags adds --track, --difficulty and --list to cmd. Parsing them fills the filter.
func (c *cli) filterFlags(cmd *cobra.Command) catalog.Filter {
	filter := catalog.Filter{}
	for _, facet := range catalog.Facets {
		name := string(facet)
		cmd.Flags().Func(name, "only the katas of this `"+name+"`", func(value string) error {
			filter[facet] = value
			return nil
		})
		cmd.RegisterFlagCompletionFunc(name, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			katas, _ := c.app.Catalog().Outlines() // a broken spec offers nothing
			return facet.Choices(katas), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
		})
	}
	return filter
}

// completeKata completes the KATA argument of a command that takes one.
func (c *cli) completeKata(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return c.completeKatas(cmd, args, typed)
}

// completeKatas offers the ids not given yet or, if none fits, the paths of specs.
func (c *cli) completeKatas(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var ids []string
	for _, id := range c.app.Catalog().IDs() {
		if strings.HasPrefix(id, typed) && !slices.Contains(args, id) {
			ids = append(ids, id)
		}
	}
	if ids == nil {
		return []string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
