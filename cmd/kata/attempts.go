package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/view"
)

func (a *app) attemptsCommand() *cobra.Command {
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
		ValidArgsFunction: a.completeKata,
		RunE:              func(_ *cobra.Command, args []string) error { return a.attempts(args) },
	}
}

func (a *app) attempts(args []string) error {
	args, number := a.splitAttemptNumber(args)
	k, name, err := a.kata(args)
	if err != nil {
		return err
	}
	c, err := a.coach()
	if err != nil {
		return err
	}
	attempts, err := c.Attempts(k)
	if err != nil {
		return err
	}
	if len(number) == 0 {
		return a.print(a.style.Attempts(name, attempts))
	}
	i := slices.IndexFunc(attempts, func(e coach.EarlierAttempt) bool { return strconv.Itoa(e.Number) == number[0] })
	if i < 0 {
		return fmt.Errorf("%s has no attempt %.20q\n%s", k.Spec.ID, number[0], view.Style{}.Next("To list them", "kata", "attempts", name))
	}
	return a.printAttempt(c, k, attempts[i])
}

// splitAttemptNumber takes a lone number in an exercise's folder for N, unless it is a kata's on LeetCode.
func (a *app) splitAttemptNumber(args []string) (kata, number []string) {
	if len(args) != 1 {
		return args[:len(args)/2], args[len(args)/2:]
	}
	if _, err := strconv.Atoi(args[0]); err == nil && a.currentExercise() != "" {
		if _, err := a.catalog().Find(args[0]); err != nil {
			return nil, args
		}
	}
	return args, nil
}

func (a *app) printAttempt(c *coach.Coach, k *catalog.Kata, attempt coach.EarlierAttempt) error {
	files, looked, err := c.Recall(k, attempt)
	if err != nil {
		return err
	}
	for _, f := range files {
		heading := ""
		if len(files) > 1 {
			heading = "// ---- " + f.Name + " ----\n"
		}
		if err := a.print(heading, string(f.Data)); err != nil {
			return err
		}
	}
	if looked {
		fmt.Fprintln(a.stderr, "\nThat attempt passed, so reading it counts as a look.")
	}
	return nil
}
