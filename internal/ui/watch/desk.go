package watch

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/ui/terminal"
)

// Run watches the kata with that name until it is quit. If in and out are no
// terminal there are no keys, and each result is printed in turn.
func Run(ctx context.Context, a *app.App, name string, saves Saves, in, out *os.File) error {
	d := &desk{app: a}
	onTerminal := IsTerminal(in, out)
	if onTerminal {
		d.style = terminal.StyleFor(out)
	}
	w, err := a.Watch(ctx, name)
	if err != nil {
		return err
	}
	first := d.moveTo(w)
	if first.MoveTo == nil {
		_, err := io.WriteString(out, first.Text)
		return err
	}
	// From here on, nothing may be written over the screen.
	a.Tell = func(message string) { d.note(message) }
	a.Warn = func(message string) { d.note("kata: warning: " + message) }

	loop := Loop{Do: d.do, Saves: saves, Display: &Transcript{Out: out}}
	if loop.Situation, err = a.Situations(); err != nil {
		return err
	}
	if onTerminal {
		if d.terminal, err = Open(ctx, in, out); err != nil {
			return err
		}
		defer d.terminal.Close()
		loop.Display, loop.Keys, loop.Resized = d.terminal, d.terminal.Keys, d.terminal.Resized
		d.verdicts = make(chan string)
		loop.Verdicts = d.verdicts
	}
	return loop.Run(ctx, *first.MoveTo)
}

// A desk answers each Command with a use case, and puts the result into words.
type desk struct {
	app      *app.App
	style    terminal.Style
	terminal *Terminal   // nil if there are no keys
	verdicts chan string // nil if each result is printed whole
	watched  app.Subject

	noting sync.Mutex
	notes  []string // of the command under way
}

func (d *desk) note(message string) {
	d.noting.Lock()
	defer d.noting.Unlock()
	if line := prose.Printable(message) + "\n"; !slices.Contains(d.notes, line) {
		d.notes = append(d.notes, line)
	}
}

func (d *desk) do(ctx context.Context, command Command) (reply Reply, err error) {
	d.notes = nil
	switch command {
	case Check:
		reply.Text, err = d.check(ctx)
	case Hint:
		var h coach.Hint
		if h, err = d.app.Hint(ctx, d.watched.Name, false); err == nil {
			reply.Text = d.style.WatchedHints(h)
		}
	case Reveal:
		reply.Text, err = d.reveal(ctx)
	case Trace:
		reply.Text, err = d.trace(ctx)
	case Next:
		var w app.Watched
		if w, err = d.app.WatchNext(ctx, d.watched.Spec.ID); err == nil {
			reply = d.moveTo(w)
		}
	case List:
		var entries []coach.Entry
		if entries, err = d.app.List(nil); entries != nil {
			reply.Text = d.style.List(entries)
		}
	}
	if reply.Text += strings.Join(d.notes, ""); reply.MoveTo != nil {
		reply.MoveTo.Intro += reply.Text
	}
	return reply, err
}

// moveTo says why w is next if it was chosen for the learner.
func (d *desk) moveTo(w app.Watched) Reply {
	if w.Kata == nil {
		return Reply{Text: d.style.Step(w.Step)}
	}
	d.watched = w.Subject
	e := &Exercise{Kata: w.Spec.ID, Dir: w.Dir, Title: "watching " + w.Spec.ID}
	if w.Chosen {
		e.Intro = d.style.WatchedStep(w.Step)
	} else if w.Step.Kata != nil {
		e.Intro = d.style.Wrote(w.Spec.ID, w.Step.Started)
	}
	return Reply{MoveTo: e}
}

func (d *desk) asked(s app.Subject) terminal.Request {
	asked := terminal.Asked(s, app.Submission{})
	asked.Watching = d.terminal != nil
	return asked
}

func (d *desk) check(ctx context.Context) (string, error) {
	var opt app.CheckOptions
	if d.verdicts != nil {
		opt.Failed = func(bare *check.Result) {
			select {
			case d.verdicts <- d.style.Verdict(bare):
			case <-ctx.Done():
			}
		}
	}
	c, err := d.app.Check(ctx, app.Submission{Kata: d.watched.Name}, opt)
	if err != nil {
		return "", err
	}
	asked := d.asked(c.Subject)
	asked.Outcome = c.Outcome
	return d.style.Check(c.Result, asked), nil
}

func (d *desk) reveal(ctx context.Context) (string, error) {
	c, err := d.app.Check(ctx, app.Submission{Kata: d.watched.Name}, app.CheckOptions{Reveal: true})
	if err != nil {
		return "", err
	}
	return d.style.Revealed(c.Result, terminal.Request{Hinted: c.Hinted}), nil
}

func (d *desk) trace(ctx context.Context) (string, error) {
	t, err := d.app.Trace(ctx, app.Submission{Kata: d.watched.Name}, app.TraceOptions{Limits: trace.DefaultLimits})
	switch {
	case err != nil:
		return "", err
	case t.Unready != nil:
		return "There is no tree to draw yet.\n\n" + d.style.Check(t.Unready, d.asked(t.Subject)), nil
	case t.NoTree != nil:
		return prose.Printable(t.NoTree.Error()) + "\n", nil
	}
	return d.style.Tree(t.Trace, d.terminal.Size().Width, t.Failed), nil
}
