package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/grade"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/view"
)

type gradeFlags struct {
	format  string
	seed    uint64
	seeded  bool
	timeout time.Duration
	policy  grade.Policy
}

func (a *app) gradeCommand() *cobra.Command {
	flags := gradeFlags{format: "table"}
	cmd := &cobra.Command{
		Use:   "grade KATA FILE...",
		Short: "Judge a class's solutions and sum up its mistakes",
		Long: `Grade judges many solutions side by side, on the kata's own cases and never a
student's copy of them. A FILE may be a student's folder. The exit status is 0
if all pass and 1 if any does not.

A file that imports what an exercise has no use for, such as os/exec, net or
unsafe, is refused and never run. This is no sandbox: the others run with your
rights. Grade untrusted code in a throwaway container or VM with no network.`,
		Example: `  kata grade permutations class/*.go
  kata grade permutations class/*/permutations     a folder each
  kata grade n-queens class/*.go --seed 90210      with unseen cases too
  kata grade subsets class/*.go --format csv > marks.csv`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return a.completeKata(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usageError(cmd, errors.New("name a kata and at least one file or folder"))
			}
			if err := checkTimeout(flags.timeout); err != nil {
				return usageError(cmd, err)
			}
			flags.seeded = cmd.Flags().Changed("seed")
			return a.grade(cmd.Context(), args[0], args[1:], flags)
		},
	}
	choiceFlag(cmd, &flags.format, "format", []string{"table", "csv", "json"}, "the `form` of the report: table, csv or json")
	cmd.Flags().Uint64Var(&flags.seed, "seed", 0, "add cases that students have not seen, drawn from this `number`")
	cmd.Flags().DurationVar(&flags.timeout, "timeout", judge.DefaultLimit, "the time that one call may take")
	cmd.Flags().StringSliceVar(&flags.policy.Allow, "allow-import", nil, "let solutions import this `path` (may be repeated)")
	cmd.Flags().BoolVar(&flags.policy.Any, "any-imports", false, "refuse no import and no compiler directive")
	return cmd
}

func (a *app) grade(ctx context.Context, name string, paths []string, flags gradeFlags) error {
	checker, err := a.gradingChecker(ctx, name, flags)
	if err != nil {
		return err
	}
	progress := func(s grade.Step) { fmt.Fprint(a.stderr, view.GradeStep(s)) }
	rows, err := grade.Grader{Checker: checker, Policy: flags.policy, Progress: progress}.Grade(ctx, paths)
	if err != nil {
		return err
	}
	if err := a.printGrades(rows, flags.format); err != nil {
		return err
	}
	if len(rows) == 1 && rows[0].Verdict != check.Pass && rows[0].Verdict != check.Fail && folderOf(paths[0]) == paths[0] {
		a.warn("a folder is one student's solution; for a class, name what is in it: " + filepath.Join(paths[0], "*"))
	}
	if i := slices.IndexFunc(rows, func(r grade.Row) bool { return r.Verdict == check.Unjudged }); i >= 0 {
		return fmt.Errorf("no verdict on %s: %s", rows[i].File, rows[i].Message)
	}
	if slices.ContainsFunc(rows, func(r grade.Row) bool { return r.Verdict != check.Pass }) {
		return errAtFault
	}
	return nil
}

func (a *app) gradingChecker(ctx context.Context, name string, flags gradeFlags) (check.Checker, error) {
	k, err := a.find(name)
	if err != nil {
		return check.Checker{}, err
	}
	if err := a.allow("grade", k); err != nil {
		return check.Checker{}, err
	}
	goldens, err := k.Goldens(ctx, a.tools)
	if err == nil && flags.seeded {
		var unseen []judge.Case
		if unseen, err = grade.Unseen(ctx, a.tools, k, goldens, flags.seed); err == nil && len(unseen) == 0 {
			a.warn("--seed adds no case: the suite of " + k.Spec.ID + " has every input that was drawn")
		}
		goldens.Cases = slices.Concat(goldens.Cases, unseen)
	}
	return check.Checker{Spec: k.Spec, Goldens: goldens, Tools: a.tools, Limit: flags.timeout}, err
}

func (a *app) printGrades(rows []grade.Row, format string) (err error) {
	switch format {
	case "json":
		err = a.printJSON(rows)
	case "csv":
		err = a.print(view.GradesCSV(rows))
	default:
		return a.print(a.style.Grades(rows), "\n", a.style.GradeSummary(rows))
	}
	fmt.Fprint(a.stderr, "\n", view.StyleFor(a.stderr).GradeSummary(rows))
	return err
}
