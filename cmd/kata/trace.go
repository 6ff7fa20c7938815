package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/trace"
)

type traceFlags struct {
	app.Submission
	app.TraceOptions
	format traceFormat
}

func (c *cli) traceCommand() *cobra.Command {
	var flags traceFlags
	cmd := &cobra.Command{
		Use:   "trace [KATA]",
		Short: "Draw the decision tree of your solution or of the model",
		Long: `Trace runs your solution on one input and draws its recursive calls: the
arguments, the state that changed, the answers and the dead ends. Your file is
not changed. Without --input it takes the smallest case that fails, or else the
first example.`,
		Example: `  kata trace permutations
  kata trace permutations --model --input 'nums = [1,2,3]' --format log
  kata trace n-queens --file mine.go --out queens.html`,
		Args:              atMost(1),
		ValidArgsFunction: c.completeKata,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := flags.settle(cmd); err != nil {
				return usageError(cmd, err)
			}
			if flags.Input, err = readInput(cmd.Context(), flags.Input); err != nil {
				return err
			}
			flags.Kata, flags.IsTrace = first(args), isTrace
			traced, err := c.app.Trace(cmd.Context(), flags.Submission, flags.TraceOptions)
			if err != nil {
				return err
			}
			return c.showTrace(traced, flags)
		},
	}
	cmd.Flags().StringArrayVar(&flags.Files, "file", nil, "trace this Go `file` or folder, not the workspace's solution; repeat it for several files")
	cmd.Flags().BoolVar(&flags.Model, "model", false, "trace the kata's own search")
	cmd.Flags().StringVar(&flags.Input, "input", "", inputUsage)
	choiceFlag(cmd, &flags.format, "format", traceFormats, "the `format`: tree, log, json, html or dot (default: by the extension of --out, or tree)")
	cmd.Flags().StringVar(&flags.Out, "out", "", "write to this `file`, not to standard output")
	cmd.Flags().IntVar(&flags.Limits.Depth, "max-depth", trace.DefaultLimits.Depth, "show at most `N` levels of calls")
	cmd.Flags().IntVar(&flags.Limits.Nodes, "max-nodes", trace.DefaultLimits.Nodes, "show at most `N` calls")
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
	case slices.Contains(f.Files, ""):
		return errors.New("--file is empty")
	case f.Model && f.Files != nil:
		return errors.New("give --file or --model, not both")
	case f.Limits.Depth < 1 || f.Limits.Depth > trace.MostLimits.Depth:
		return fmt.Errorf("--max-depth must be between 1 and %d", trace.MostLimits.Depth)
	case f.Limits.Nodes < 1 || f.Limits.Nodes > trace.MostLimits.Nodes:
		return fmt.Errorf("--max-nodes must be between 1 and %d", trace.MostLimits.Nodes)
	}
	if f.format == "" && !strings.EqualFold(filepath.Ext(f.Out), ".go") { // which is refused for a better reason
		f.format, err = formatOf(f.Out)
	}
	f.Judge, f.Diagnose = f.format != asJSON, f.format == asHTML
	return err
}
