package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/grade"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/ui/terminal"
)

// gradeOutputs say where a class's results go.
type gradeOutputs struct{ format, gradebook, feedback string }

func (c *cli) gradeCommand() *cobra.Command {
	to, seed := gradeOutputs{format: "table"}, uint64(0)
	opt := app.GradeOptions{Progress: func(s grade.Step) { fmt.Fprint(c.stderr, terminal.GradeStep(s)) }}
	cmd := &cobra.Command{
		Use:   "grade KATA... FILE...",
		Short: "Score a class's solutions and sum up its mistakes",
		Long: `Grade judges many solutions side by side, on the kata's own cases and on more
that students have not seen. A FILE may be a student's folder, a folder of
repositories, or an export of Moodle or Canvas, zipped or not. The exit status
is 0 if all pass and 1 if any does not.

A KATA may be a hand-out's folder, which stands for all its katas. A pass scores
100, right but too slow 70, and a wrong solution up to 90, by the share of cases
that it gets right beyond those that a constant does.

A file that imports what an exercise has no use for, such as os/exec, net or
unsafe, is refused and never run. This is no sandbox: the others run with your
rights. Grade untrusted code in a throwaway container or VM with no network.`,
		Example: `  kata grade permutations class/*.go
  kata grade permutations class/*/permutations     a folder each
  kata grade n-queens class/*.go --seed 90210      unseen cases of your own
  kata grade subsets class/*.go --format csv > marks.csv
  kata grade week-1 export.zip --gradebook marks.csv --feedback feedback`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return c.completeKata(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usageError(cmd, errors.New("name a kata and at least one file or folder"))
			}
			if err := checkTimeout(opt.Limit); err != nil {
				return usageError(cmd, err)
			}
			if to.gradebook != "" && !strings.EqualFold(filepath.Ext(to.gradebook), ".csv") {
				return usageError(cmd, errors.New("a gradebook is CSV, so its name must end in .csv"))
			}
			if cmd.Flags().Changed("seed") {
				opt.Seed = &seed
			}
			return c.grade(cmd.Context(), args, opt, to)
		},
	}
	choiceFlag(cmd, &to.format, "format", []string{"table", "csv", "json", "gradescope"}, "the `form` of the report: table, csv, json or gradescope")
	cmd.Flags().StringVar(&to.gradebook, "gradebook", "", "write a row for each student, for Excel, to this CSV `file`")
	cmd.Flags().StringVar(&to.feedback, "feedback", "", "write a file for each student into this `folder`")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "draw the cases that students have not seen from this `number`")
	cmd.Flags().StringVar(&opt.Roster, "roster", "", "add a row for each student named in this `file` who sent nothing")
	cmd.Flags().DurationVar(&opt.Limit, "timeout", judge.DefaultLimit, "the time that one call may take")
	cmd.Flags().StringSliceVar(&opt.Policy.Allow, "allow-import", nil, "let solutions import this `path` (may be repeated)")
	cmd.Flags().BoolVar(&opt.Policy.Any, "any-imports", false, "refuse no import and no compiler directive")
	return cmd
}

func (c *cli) grade(ctx context.Context, args []string, opt app.GradeOptions, to gradeOutputs) error {
	if old, _ := os.ReadFile(to.gradebook); len(old) > 0 && !terminal.IsGradebook(old) { // what cannot be read fails when it is written
		return fmt.Errorf("--gradebook %s would overwrite a file that is not a gradebook of kata's; choose another name, or delete it first", to.gradebook)
	}
	opt.OneStudent = to.format == "gradescope"
	book, err := c.app.Grade(ctx, args, opt)
	if err != nil {
		return err
	}
	err = c.printGrades(book, to.format, opt.Seed != nil)
	if to.gradebook != "" {
		err = errors.Join(err, os.WriteFile(to.gradebook, []byte(terminal.Gradebook(book)), 0o666))
	}
	if to.feedback != "" {
		err = errors.Join(err, book.WriteFeedback(to.feedback, terminal.Feedback))
	}
	if err != nil {
		return err
	}
	rows := slices.Concat(book...)
	if i := slices.IndexFunc(rows, func(r grade.Row) bool { return r.Verdict == check.Unjudged }); i >= 0 {
		return fmt.Errorf("no verdict on %s: %s", rows[i].File, rows[i].Message)
	}
	return faultUnless(!slices.ContainsFunc(rows, func(r grade.Row) bool { return r.Verdict != check.Pass }))
}

func (c *cli) printGrades(book grade.Book, format string, secret bool) (err error) {
	switch format {
	case "json":
		err = c.printJSON(slices.Concat(book...))
	case "gradescope":
		err = c.printJSON(terminal.Gradescope(book.Records()[0], secret))
	case "csv":
		err = c.print(terminal.GradesCSV(book))
	default:
		return c.print(c.style.GradeTables(book))
	}
	fmt.Fprint(c.stderr, "\n", terminal.StyleFor(c.stderr).GradeSummaries(book))
	return err
}
