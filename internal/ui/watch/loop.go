// Package watch checks a solution each time it is saved, and answers keys in between.
package watch

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/ui/terminal"
)

// A Command is what a key or a save asks for.
type Command int

// The commands up to List take time, and are done one after another.
const (
	Check Command = iota
	Hint
	Reveal
	Trace
	Next
	List
	Up
	Down
	PageUp
	PageDown
	Quit
)

var doing = map[Command]string{Check: "checking…", Reveal: "checking…", Trace: "tracing…", Next: "choosing…"}

// An Exercise is what is being watched.
type Exercise struct {
	Kata  string
	Dir   string
	Title string
	Intro string // shown with its first verdict
}

// A Reply is the outcome of a command. The first line of a check's Text is its headline.
type Reply struct {
	Text   string
	MoveTo *Exercise // if set, it is watched from now on
}

// A Display shows a watch.
type Display interface {
	// Show returns the page as far as it could be scrolled, and how many lines of its body fit.
	Show(terminal.Page) (top, room int, err error)
}

// A Loop joins saves and keys to the work that they ask for.
type Loop struct {
	// Do is never called twice at once. Its error is shown, and the watch goes on.
	Do       func(context.Context, Command) (Reply, error)
	Saves    Saves
	Display  Display
	Keys     <-chan Command  // nil if there is no keyboard
	Resized  <-chan struct{} // nil if there is no window
	Verdicts <-chan string   // unbuffered: the start of the Text of a check that is still under way

	// Situation, if set, is asked after each command, and each second while an interview's clock runs.
	Situation func(kata string) coach.Situation
}

// A run is the state of a Loop.
type run struct {
	Loop
	kata    string
	tick    <-chan time.Time // nil while no clock runs
	page    terminal.Page
	room    int
	intro   string
	saves   <-chan struct{}
	unwatch context.CancelFunc
	waiting []Command
	job     *job // nil when idle
	done    chan *job
}

// A job is one call of Do.
type job struct {
	command  Command
	cancel   context.CancelFunc
	stale    bool
	reply    Reply
	err      error
	panicked string
}

// Run watches until Quit or the end of ctx. It leaves no call of Do running.
func (l Loop) Run(ctx context.Context, e Exercise) error {
	ctx, cancel := context.WithCancel(ctx)
	r := &run{Loop: l, unwatch: func() {}, done: make(chan *job, 1)}
	defer func() {
		if cancel(); r.job != nil {
			<-r.done
		}
	}()
	err := r.moveTo(ctx, e)
	for err == nil {
		r.startJob(ctx)
		if r.page.Top, r.room, err = r.Display.Show(r.page); err != nil {
			break
		}
		select {
		case <-ctx.Done():
			return nil
		case <-r.Resized:
		case <-r.tick:
			r.lookUp()
		case text := <-r.Verdicts:
			r.preview(text)
		case <-r.saves:
			r.saved()
		case key, open := <-r.Keys:
			if !open || key == Quit {
				return nil
			}
			r.press(key)
		case j := <-r.done:
			if r.job = nil; ctx.Err() != nil {
				return nil
			}
			r.lookUp()
			err = r.finish(ctx, j)
		}
	}
	return err
}

// moveTo listens before it checks, so that no save falls between the two.
func (r *run) moveTo(ctx context.Context, e Exercise) (err error) {
	r.unwatch()
	ctx, r.unwatch = context.WithCancel(ctx)
	r.saves, err = r.Saves(ctx, e.Dir)
	r.page = terminal.Page{Title: e.Title, Body: e.Intro, Checks: r.page.Checks}
	r.kata, r.intro, r.waiting = e.Kata, e.Intro, []Command{Check}
	r.lookUp()
	return err
}

// lookUp brings the clock and the keys up to date, and sets the tick for when the clock next changes.
func (r *run) lookUp() {
	if r.Situation != nil {
		r.page.Situation = r.Situation(r.kata)
	}
	if r.tick = nil; r.page.Left > 0 {
		r.tick = time.After(cmp.Or(r.page.Left%time.Second, time.Second))
	}
}

// saved puts a check first in line, and stops work on the text that the save replaced.
func (r *run) saved() {
	others := slices.DeleteFunc(r.waiting, func(c Command) bool { return c == Check })
	r.waiting = append([]Command{Check}, others...)
	if j := r.job; j != nil && (j.command == Check || j.command == Trace) {
		j.stale = true
		j.cancel()
	}
}

// preview shows a verdict while its explanation is worked out.
func (r *run) preview(text string) {
	if !r.job.stale {
		r.page.Headline, r.page.Body, _ = strings.Cut(text, "\n")
		r.page.Busy, r.page.Top = "explaining…", 0
	}
}

func (r *run) press(key Command) {
	switch key {
	case Up:
		r.page.Top--
	case Down:
		r.page.Top++
	case PageUp:
		r.page.Top -= r.room
	case PageDown:
		r.page.Top += r.room
	default:
		// A key pressed again in impatience must not cost a second hint.
		underWay := r.job != nil && !r.job.stale && r.job.command == key
		if !underWay && !slices.Contains(r.waiting, key) {
			r.waiting = append(r.waiting, key)
		}
	}
}

func (r *run) startJob(ctx context.Context) {
	if r.job != nil || len(r.waiting) == 0 {
		return
	}
	j := &job{command: r.waiting[0]}
	ctx, j.cancel = context.WithCancel(ctx)
	r.job, r.waiting, r.page.Busy = j, r.waiting[1:], doing[j.command]
	go func() {
		defer func() {
			if p := recover(); p != nil {
				j.panicked = fmt.Sprintf("%v\n\n%s", p, debug.Stack())
			}
			j.cancel()
			r.done <- j
		}()
		j.reply, j.err = r.Do(ctx, j.command)
	}()
}

func (r *run) finish(ctx context.Context, j *job) error {
	r.page.Busy = ""
	switch {
	case j.panicked != "":
		panic(j.panicked) // on this goroutine, whose deferred calls restore the terminal
	case j.stale:
		return nil
	case j.reply.MoveTo != nil:
		return r.moveTo(ctx, *j.reply.MoveTo)
	}
	text := j.reply.Text
	if j.err != nil {
		text = "kata: " + prose.Printable(strings.TrimSpace(j.err.Error())) + "\n" + text
	}
	if j.command == Check {
		r.page.Checks++
		r.page.Headline, text, _ = strings.Cut(text, "\n")
		if r.intro != "" {
			text, r.intro = "\n"+r.intro+text, ""
		}
	} else {
		text = "\n" + text
	}
	r.page.Body, r.page.Top = text, 0
	return nil
}
