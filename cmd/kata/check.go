package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/ui/terminal"
)

const (
	leastTimeout = time.Millisecond
	mostTimeout  = time.Hour
)

// checkFlags are those of every command that judges a solution.
type checkFlags struct {
	app.Submission
	asJSON bool
	format string // of check alone
}

func (f *checkFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.Files, "file", nil, "judge this Go `file` or folder, not the workspace's solution; repeat it for several files")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "write the verdict as a JSON object")
	cmd.Flags().DurationVar(&f.Limit, "timeout", judge.DefaultLimit, "the time that one call may take")
	cmd.MarkFlagFilename("file", "go")
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		f.Kata = first(args)
		if err := checkTimeout(f.Limit); err != nil {
			return usageError(cmd, err)
		}
		if slices.Contains(f.Files, "") {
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

func (c *cli) checkCommand() *cobra.Command {
	var flags checkFlags
	var opt app.CheckOptions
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
  kata check subsets --reveal     show the change that mends it
  kata check subsets --fix        make pasted code fit for go test
  kata check n-queens --cost      how well does it prune?
  kata check subsets --fresh 200  is it right beyond the suite?
  kata check n-queens --json --timeout 5s`,
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := settleDraw(cmd, &opt.Fresh); err != nil {
				return usageError(cmd, err)
			}
			if opt.Fix && flags.Files != nil {
				return usageError(cmd, errors.New("--fix mends the workspace's solution; a file given with --file is never changed"))
			}
			if flags.format == "line" && (flags.asJSON || opt.Reveal || opt.Cost) {
				return usageError(cmd, errors.New("--format line has no room for --json, --reveal or --cost"))
			}
			flags.asJSON = flags.asJSON || flags.format == "json"
			return c.check(cmd.Context(), flags, opt)
		},
	}
	flags.addTo(cmd)
	choiceFlag(cmd, &flags.format, "format", []string{"text", "line", "json"}, "the `format`: text, json, or line for an editor's path:line:column: message")
	cmd.Flags().BoolVar(&opt.Cost, "cost", false, "after a pass, count your recursive calls beside the model's")
	cmd.Flags().BoolVar(&opt.Reveal, "reveal", false, "show the repair as a diff, if one is found; this counts as a hint")
	cmd.Flags().BoolVar(&opt.Fix, "fix", false, "first archive the solution, then mend pasted code so that go test compiles it")
	cmd.Flags().IntVar(&opt.Fresh.N, "fresh", 0, fmt.Sprintf("after the suite, judge `N` newly drawn inputs (at most %d)", check.MaxFresh))
	cmd.Flags().Uint64Var(&opt.Fresh.Seed, "seed", 0, "draw the fresh inputs from this `number` (default: a random one)")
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

func (c *cli) check(ctx context.Context, flags checkFlags, opt app.CheckOptions) error {
	var shown *check.Result
	if !flags.asJSON && flags.format != "line" && terminal.Is(c.stdout) {
		opt.Failed = func(bare *check.Result) {
			shown = bare
			c.print(c.style.Verdict(bare)) // if this fails, so does the rest
		}
	}
	checked, err := c.app.Check(ctx, flags.Submission, opt)
	if err != nil {
		return err
	}
	asked := terminal.Asked(checked.Subject, flags.Submission)
	asked.Outcome, asked.Hinted = checked.Outcome, checked.Hinted
	err = c.show(flags.asJSON, checked.Result, func() string {
		if flags.format == "line" {
			io.WriteString(c.stderr, terminal.SnagLines(checked.Result)) // standard output has one line
			return terminal.Line(checked.Result)
		}
		if shown != nil {
			return c.style.AfterVerdict(shown, checked.Result, asked)
		}
		return c.style.Check(checked.Result, asked)
	})
	return cmp.Or(err, faultUnless(checked.Result.Verdict == check.Pass))
}
