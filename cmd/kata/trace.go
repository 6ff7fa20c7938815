package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/model"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/view"
)

// mostLimits bound the memory that a trace takes.
var mostLimits = trace.Limits{Depth: 10_000, Nodes: 100_000}

type traceFlags struct {
	files      []string
	input, out string
	model      bool
	format     traceFormat
	limits     trace.Limits
}

func (a *app) traceCommand() *cobra.Command {
	var flags traceFlags
	cmd := &cobra.Command{
		Use:   "trace [KATA]",
		Short: "Draw the decision tree of your solution or of the model",
		Long: `Trace runs your solution on one input and draws its recursive calls: the
arguments, the state that changed, the answers and the dead ends. Your file is
not changed. Without --input it takes the smallest case that fails, or else the
first example.`,
		Example: `  kata trace permutations
  kata trace permutations --model --input '{"nums":[1,2,3]}' --format log
  kata trace n-queens --file mine.go --out queens.html`,
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := flags.settle(cmd); err != nil {
				return usageError(cmd, err)
			}
			return a.trace(cmd.Context(), args, flags)
		},
	}
	cmd.Flags().StringArrayVar(&flags.files, "file", nil, "trace this Go `file` or folder, not the workspace's solution; repeat it for several files")
	cmd.Flags().BoolVar(&flags.model, "model", false, "trace the kata's own search")
	cmd.Flags().StringVar(&flags.input, "input", "", "the arguments, as a `JSON` object by parameter name")
	choiceFlag(cmd, &flags.format, "format", traceFormats, "the `format`: tree, log, json, html or dot (default: by the extension of --out, or tree)")
	cmd.Flags().StringVar(&flags.out, "out", "", "write to this `file`, not to standard output")
	cmd.Flags().IntVar(&flags.limits.Depth, "max-depth", trace.DefaultLimits.Depth, "show at most `N` levels of calls")
	cmd.Flags().IntVar(&flags.limits.Nodes, "max-nodes", trace.DefaultLimits.Nodes, "show at most `N` calls")
	cmd.MarkFlagFilename("file", "go")
	return cmd
}

// settle refuses flags that make no sense, and decides the format.
func (f *traceFlags) settle(cmd *cobra.Command) (err error) {
	for _, name := range []string{"input", "out"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s is empty", name)
		}
	}
	switch {
	case slices.Contains(f.files, ""):
		return errors.New("--file is empty")
	case f.model && f.files != nil:
		return errors.New("give --file or --model, not both")
	case f.limits.Depth < 1 || f.limits.Depth > mostLimits.Depth:
		return fmt.Errorf("--max-depth must be between 1 and %d", mostLimits.Depth)
	case f.limits.Nodes < 1 || f.limits.Nodes > mostLimits.Nodes:
		return fmt.Errorf("--max-nodes must be between 1 and %d", mostLimits.Nodes)
	}
	if err := refuseSource(f.out, f.files...); err != nil {
		return err
	}
	if f.format == "" {
		f.format, err = formatOf(f.out)
	}
	return err
}

func (a *app) trace(ctx context.Context, args []string, flags traceFlags) error {
	k, name, err := a.kata(args)
	if err != nil {
		return err
	}
	if err := a.allow("trace", k); err != nil {
		return err
	}
	if err := refuseSource(flags.out, k.Spec.File); err != nil {
		return err
	}
	input, err := a.traceInput(ctx, k.Spec, flags.input)
	if err != nil {
		return err
	}
	if !flags.model {
		return a.traceSolution(ctx, k, name, input, flags)
	}
	t, err := trace.Model(ctx, a.tools, k.Spec, input, flags.limits)
	if err != nil {
		return err
	}
	return a.showTrace(t, nil, flags)
}

// traceInput reads --input and notes if it is outside the kata's limits. With none, it returns the first example.
func (a *app) traceInput(ctx context.Context, s *spec.Spec, text string) (value.Value, error) {
	if text == "" {
		return s.Examples[0].Args, nil
	}
	input, err := s.ParseInput(text)
	if err != nil {
		return "", err
	}
	outside := s.Outside(input)
	if outside == "" && s.Where.Text != "" {
		m, err := model.Build(ctx, a.tools, s)
		if err != nil {
			return "", err
		}
		defer m.Close()
		if outside, err = m.Outside(input); err != nil {
			return "", err
		}
	}
	if outside != "" {
		fmt.Fprintln(a.stderr, "note: this input is outside the kata's limits:", judge.Printable(outside))
	}
	return input, nil
}

func (a *app) traceSolution(ctx context.Context, k *catalog.Kata, name string, input value.Value, flags traceFlags) error {
	paths, err := a.solutionPaths(k, name, flags.files)
	if err != nil {
		return err
	}
	files, err := solution.Read(paths...)
	if err != nil {
		return err
	}
	asked := view.Request{Kata: name, Dir: folderOf(paths[0]), Files: flags.files, Flags: checkFlags{files: flags.files, timeout: judge.DefaultLimit}.words()}
	var failed *judge.Failure
	if flags.input == "" {
		if failed, err = a.firstFailure(ctx, k, files, asked, flags.format); err != nil {
			return err
		}
		if failed != nil {
			input = cmp.Or(failed.Case.Args, input)
		}
	}

	t, err := trace.Learner(ctx, a.tools, k.Spec, files, input, flags.limits)
	noTree, _ := errors.AsType[*trace.NoTree](err)
	_, broken := errors.AsType[*build.CompileError](err)
	unready := broken || noTree != nil || err == nil && t.Crash != nil && t.Crash.Cause == judge.NotStarted
	if unready && flags.input != "" { // a blank skeleton has no recursion either: the check tells them apart
		if _, err := a.firstFailure(ctx, k, files, asked, flags.format); err != nil {
			return err
		}
	}
	switch {
	case noTree != nil:
		return a.showNoTree(&trace.Trace{Rules: k.Spec.Rules(), Input: input, Limits: flags.limits}, noTree.Reason, flags)
	case err != nil:
		return err
	}
	return a.showTrace(t, failed, flags)
}

// firstFailure returns the smallest case that fails, or nil. A solution that
// does not compile or is not started gets the report of kata check, and errAtFault.
func (a *app) firstFailure(ctx context.Context, k *catalog.Kata, files []source.File, asked view.Request, format traceFormat) (*judge.Failure, error) {
	goldens, err := k.Goldens(ctx, a.tools)
	if err != nil {
		return nil, err
	}
	result, err := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: a.tools, VerdictOnly: true}.Check(ctx, files)
	switch {
	case err != nil:
		return nil, err
	case result.Verdict == check.Pass || result.Verdict == check.Fail:
		return result.Failure, nil
	case format == asJSON:
		err = a.printJSON(result)
	default:
		err = a.print(a.style.Check(result, asked))
	}
	return nil, cmp.Or(err, errAtFault)
}
