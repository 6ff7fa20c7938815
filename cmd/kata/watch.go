package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/coach"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/practice"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/view"
	"github.com/kata/kata/internal/watch"
)

func (a *app) watchCommand() *cobra.Command {
	var poll bool
	cmd := &cobra.Command{
		Use:   "watch [KATA]",
		Short: "Check your solution each time you save it",
		Long: `Watch checks your solution at once, and again on each save. Without KATA it takes
the exercise of the current folder, or else what kata next gives.

The keys are h for a hint, t for a trace, n for the next kata, l for the list,
r or Enter to check again and q to quit. Without a terminal there are no keys,
and each result is printed in turn.`,
		Example: `  kata watch
  kata watch permutations
  kata watch --poll          if saves go unnoticed, as under WSL`,
		Args:              atMost(1),
		ValidArgsFunction: a.completeKata,
		RunE: func(cmd *cobra.Command, args []string) error {
			if poll {
				return a.watch(cmd.Context(), args, watch.Poll)
			}
			return a.watch(cmd.Context(), args, watch.Notify)
		},
	}
	cmd.Flags().BoolVar(&poll, "poll", false, "read the files four times a second, where the system does not tell of saves")
	return cmd
}

func (a *app) watch(ctx context.Context, args []string, saves watch.Saves) error {
	// Left alone, these two would end the program with the terminal raw.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	w := &watcher{app: a, style: a.style}
	onTerminal := watch.IsTerminal(os.Stdin, os.Stdout)
	if !onTerminal {
		w.style = view.Style{}
	}
	first, err := w.begin(ctx, args)
	if err != nil {
		return err
	}
	if first.MoveTo == nil {
		return a.print(first.Text)
	}
	loop := watch.Loop{Do: w.do, Saves: saves, Display: &watch.Transcript{Out: a.stdout}}
	if onTerminal {
		if w.terminal, err = watch.Open(ctx, os.Stdin, os.Stdout); err != nil {
			return err
		}
		defer w.terminal.Close()
		loop.Display, loop.Keys, loop.Resized = w.terminal, w.terminal.Keys, w.terminal.Resized
	}
	return loop.Run(ctx, *first.MoveTo)
}

// A watcher does what a watch asks for.
type watcher struct {
	app      *app
	style    view.Style
	terminal *watch.Terminal // nil if there are no keys
	kata     *catalog.Kata
	name     string // by which a command finds kata
}

// begin settles the first exercise, and starts it if need be.
func (w *watcher) begin(ctx context.Context, args []string) (watch.Reply, error) {
	c, err := w.app.coach()
	if err != nil {
		return watch.Reply{}, err
	}
	if len(args) == 0 && w.app.currentExercise() == "" {
		return w.next(ctx, c)
	}
	k, name, err := w.app.kata(args)
	if err != nil {
		return watch.Reply{}, err
	}
	if _, err := os.Stat(c.Workspace.Dir(k.Spec.ID)); err == nil {
		return w.moveTo(c, k, name, ""), nil
	}
	started, err := c.Start(ctx, k, "", false)
	started.Dir = short(started.Dir)
	return w.moveTo(c, k, name, w.style.Wrote(k.Spec.ID, started)), err
}

func (w *watcher) moveTo(c *coach.Coach, k *catalog.Kata, name, intro string) watch.Reply {
	w.kata, w.name = k, name
	dir := c.Workspace.Dir(k.Spec.ID)
	return watch.Reply{MoveTo: &watch.Exercise{Dir: dir, Title: "watching " + k.Spec.ID, Intro: intro}}
}

// do collects all that a command prints, warnings last, so that nothing is written over the screen.
func (w *watcher) do(ctx context.Context, command watch.Command) (reply watch.Reply, err error) {
	var out, notes strings.Builder
	a := &app{stdout: &out, stderr: &notes, style: w.style, tools: w.app.tools, workspace: w.app.workspace, catalog: w.app.catalog}
	c, err := a.coach()
	if err != nil {
		return reply, err
	}
	switch command {
	case watch.Check:
		reply.Text, err = w.check(ctx, c)
	case watch.Hint:
		reply.Text, err = w.hint(ctx, c)
	case watch.Trace:
		reply.Text, err = w.trace(ctx, a, c)
	case watch.Next:
		reply, err = w.next(ctx, c)
	case watch.List:
		katas, broken := a.catalog().All()
		err = errors.Join(a.list(katas, false), broken)
	}
	if errors.Is(err, errAtFault) {
		err = nil
	}
	if reply.Text += out.String() + notes.String(); reply.MoveTo != nil {
		reply.MoveTo.Intro += reply.Text
	}
	return reply, err
}

func (w *watcher) check(ctx context.Context, c *coach.Coach) (string, error) {
	k := w.kata
	goldens, err := k.Goldens(ctx, c.Tools)
	if err != nil {
		return "", err
	}
	result, err := c.Check(ctx, k, check.Checker{Spec: k.Spec, Goldens: goldens, Tools: c.Tools})
	if err != nil {
		return "", err
	}
	asked := view.Request{Kata: w.name, Dir: short(c.Workspace.Dir(k.Spec.ID)), Watching: w.terminal != nil}
	if result.Verdict == check.Pass && !c.Interviewing(k.Spec.ID) {
		asked.Outcome = c.Outcome(k)
	}
	return w.style.Check(result, asked), nil
}

func (w *watcher) hint(ctx context.Context, c *coach.Coach) (string, error) {
	h, err := c.Hint(ctx, w.kata)
	if err != nil {
		return "", err
	}
	return w.style.WatchedHints(h), nil
}

func (w *watcher) trace(ctx context.Context, a *app, c *coach.Coach) (string, error) {
	s := w.kata.Spec
	if err := c.Allow("trace", s.ID); err != nil {
		return "", err
	}
	dir := short(c.Workspace.Dir(s.ID))
	files, err := solution.Read(dir)
	if err != nil {
		return "", err
	}
	failed, err := a.firstFailure(ctx, w.kata, files, view.Request{Kata: w.name, Dir: dir, Watching: true}, asTree)
	if err != nil {
		return "There is no tree to draw yet.\n\n", err
	}
	input := s.Examples[0].Args
	if failed != nil {
		input = cmp.Or(failed.Case.Args, input)
	}
	t, err := trace.Learner(ctx, a.tools, s, files, input, trace.DefaultLimits)
	if noTree, ok := errors.AsType[*trace.NoTree](err); ok {
		return judge.Printable(noTree.Reason) + "\n", nil
	} else if err != nil {
		return "", err
	}
	return w.style.Tree(t, w.terminal.Size().Width, failed), nil
}

func (w *watcher) next(ctx context.Context, c *coach.Coach) (watch.Reply, error) {
	katas, _ := c.Catalog.All() // the list reports a broken spec
	step, err := c.Next(ctx, katas, "")
	switch {
	case err != nil:
		return watch.Reply{}, err
	case step.Interview != nil:
		return w.nextQuestion(c, step)
	case step.Reason == practice.NothingDue:
		return watch.Reply{Text: w.style.Step(step)}, nil
	}
	step.Started.Dir = short(step.Started.Dir)
	if step.Started.Archived != "" {
		step.Started.Archived = short(step.Started.Archived)
	}
	return w.moveTo(c, step.Kata, step.Kata.Spec.ID, w.style.WatchedStep(step)), nil
}

// nextQuestion goes round the katas of the interview that have not passed.
func (w *watcher) nextQuestion(c *coach.Coach, step coach.Step) (watch.Reply, error) {
	progress, err := c.Progress()
	if err != nil {
		return watch.Reply{}, err
	}
	ids := step.Interview.Katas
	after := slices.IndexFunc(ids, func(id string) bool { return w.kata != nil && w.kata.Spec.ID == id }) + 1
	for _, id := range slices.Concat(ids[after:], ids[:after]) {
		if progress.Of(id).Open() != nil {
			k, err := c.Catalog.Find(id)
			if err != nil {
				return watch.Reply{}, err
			}
			return w.moveTo(c, k, id, w.style.WatchedStep(step)), nil
		}
	}
	return watch.Reply{Text: w.style.Step(step)}, nil
}
