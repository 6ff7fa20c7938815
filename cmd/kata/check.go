package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/view"
	"github.com/kata/kata/internal/workspace"
)

const (
	leastTimeout = time.Millisecond
	mostTimeout  = time.Hour
)

// checkFlags are those of every command that judges a solution.
type checkFlags struct {
	files   []string
	asJSON  bool
	timeout time.Duration
}

func (f *checkFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.files, "file", nil, "judge this Go `file` or folder, not the workspace's solution; repeat it for several files")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "write the verdict as a JSON object")
	cmd.Flags().DurationVar(&f.timeout, "timeout", judge.DefaultLimit, "the time that one call may take")
	cmd.MarkFlagFilename("file", "go")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := checkTimeout(f.timeout); err != nil {
			return usageError(cmd, err)
		}
		if slices.Contains(f.files, "") {
			return usageError(cmd, errors.New("--file is empty"))
		}
		return nil
	}
}

func checkTimeout(limit time.Duration) error {
	if limit < leastTimeout || limit > mostTimeout {
		return errors.New("--timeout must be between 1ms and 1h")
	}
	return nil
}

func (a *app) checkCommand() *cobra.Command {
	var flags checkFlags
	var cost, fix bool
	var fresh check.Draw
	cmd := &cobra.Command{
		Use:   "check [KATA]",
		Short: "Judge your solution and say what is wrong",
		Long: `Check runs the workspace's solution, or any file, on the kata's cases from small
to large, and reports the first that fails. With --fresh it goes on to newly
drawn inputs, and shrinks one that fails. The solution runs in a process of its
own, but with your rights: this is no sandbox.`,
		Example: `  kata check permutations
  kata check                      in the exercise's folder
  kata check 46 --file mine.go    needs no workspace
  kata check subsets --fix        make pasted code fit for go test
  kata check n-queens --cost      how well does it prune?
  kata check subsets --fresh 200  is it right beyond the suite?
  kata check n-queens --json --timeout 5s`,
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := settleDraw(cmd, &fresh); err != nil {
				return usageError(cmd, err)
			}
			if fix && flags.files != nil {
				return usageError(cmd, errors.New("--fix mends the workspace's solution; a file given with --file is never changed"))
			}
			return a.check(cmd.Context(), args, flags, fresh, cost, fix)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().BoolVar(&cost, "cost", false, "after a pass, count your recursive calls beside the model's")
	cmd.Flags().BoolVar(&fix, "fix", false, "first archive the solution, then mend pasted code so that go test compiles it")
	cmd.Flags().IntVar(&fresh.N, "fresh", 0, fmt.Sprintf("after the suite, judge `N` newly drawn inputs (at most %d)", check.MaxFresh))
	cmd.Flags().Uint64Var(&fresh.Seed, "seed", 0, "draw the fresh inputs from this `number` (default: a random one)")
	return cmd
}

// settleDraw checks --fresh and --seed, and picks a seed if none was given.
func settleDraw(cmd *cobra.Command, fresh *check.Draw) error {
	const seeds = 1_000_000 // few enough digits to type again
	switch given := cmd.Flags().Changed; {
	case given("fresh") && (fresh.N < 1 || fresh.N > check.MaxFresh):
		return fmt.Errorf("--fresh must be between 1 and %d", check.MaxFresh)
	case given("seed") && !given("fresh"):
		return errors.New("--seed needs --fresh, as the suite's cases are fixed")
	case !given("seed"):
		fresh.Seed = rand.Uint64N(seeds)
	}
	return nil
}

func (a *app) check(ctx context.Context, args []string, flags checkFlags, fresh check.Draw, cost, fix bool) error {
	k, name, err := a.kata(args)
	if err != nil {
		return err
	}
	if cost || fresh.N > 0 {
		if err := a.allow("check --cost or --fresh", k); err != nil {
			return err
		}
	}
	paths, err := a.solutionPaths(k, name, flags.files)
	if err != nil {
		return err
	}
	goldens, err := k.Goldens(ctx, a.tools)
	if err != nil {
		return err
	}
	if fix {
		if err := a.fix(k, goldens); err != nil {
			return err
		}
	}
	checker := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: a.tools, Limit: flags.timeout, Fresh: fresh}
	result, outcome, err := a.judge(ctx, k, checker, flags.files)
	if err != nil {
		return err
	}
	if cost && result.Verdict == check.Pass {
		if result.Cost = checker.Cost(ctx, result.Files); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if flags.asJSON {
		err = a.printJSON(result)
	} else {
		err = a.print(a.style.Check(result, view.Request{Kata: name, Dir: folderOf(paths[0]), Files: flags.files, Flags: flags.words(), Outcome: outcome}))
	}
	if err == nil && result.Verdict != check.Pass {
		return errAtFault
	}
	return err
}

// fix reports on standard error, as standard output may be JSON.
func (a *app) fix(k *catalog.Kata, goldens judge.Goldens) error {
	c, err := a.coach()
	if err != nil {
		return err
	}
	names, archived, err := c.Fix(k, goldens)
	switch {
	case names != nil:
		fmt.Fprintf(a.stderr, "Archived your solution in %s, then mended %s.\n", short(archived), judge.Printable(strings.Join(names, ", ")))
	case err == nil:
		fmt.Fprintln(a.stderr, "There is nothing that --fix can mend.")
	}
	return err
}

// judge checks files, which count for nothing, or with none the workspace's solution, which does.
func (a *app) judge(ctx context.Context, k *catalog.Kata, checker check.Checker, paths []string) (*check.Result, *coach.Outcome, error) {
	if paths != nil {
		files, err := solution.Read(paths...)
		if err != nil {
			return nil, nil, err
		}
		result, err := checker.Check(ctx, files)
		if err == nil && a.allow("diagnosis", k) != nil {
			result.WithholdForInterview()
		}
		return result, nil, err
	}
	c, err := a.coach()
	if err != nil {
		return nil, nil, err
	}
	result, err := c.Check(ctx, k, checker)
	if err != nil || result.Verdict != check.Pass {
		return result, nil, err
	}
	return result, c.Outcome(k), nil
}

// words returns the flags to type for the same check again.
func (f checkFlags) words() (words []string) {
	for _, file := range f.files {
		words = append(words, "--file", file)
	}
	if f.timeout != judge.DefaultLimit {
		words = append(words, "--timeout", f.timeout.String())
	}
	return words
}

// solutionPaths returns the paths given with --file or, with none, the folder of the workspace's exercise.
func (a *app) solutionPaths(k *catalog.Kata, name string, files []string) ([]string, error) {
	if files != nil {
		return files, nil
	}
	remedy := view.Style{}.Next("Start the exercise", "kata", "new", name) +
		view.Style{}.Next("Or judge a file", "kata", "check", name, "--file", "FILE")
	w, err := a.workspace()
	switch {
	case errors.Is(err, workspace.ErrNone):
		return nil, fmt.Errorf("this folder is not in a workspace\n%s", remedy)
	case err != nil:
		return nil, err
	}
	dir := short(w.Dir(k.Spec.ID))
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("this workspace has no solution for %s\n%s", k.Spec.ID, remedy)
	}
	return []string{dir}, nil
}

// folderOf returns path if it is a folder, and otherwise the one that holds it.
func folderOf(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path
	}
	return filepath.Dir(path)
}
