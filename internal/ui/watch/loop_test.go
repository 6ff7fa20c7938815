package watch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/app/coach"
	"github.com/kata/kata/internal/ui/terminal"
)

// A rig is a running Loop in which each command takes a second.
type rig struct {
	keys    chan Command
	saves   chan struct{}
	watched []string
	log     []string
	page    terminal.Page
	ended   chan error
}

func (r *rig) Show(p terminal.Page) (top, room int, err error) {
	r.page = p
	return max(p.Top, 0), 10, nil
}

func (r *rig) do(ctx context.Context, c Command) (Reply, error) {
	name := [...]string{Check: "check", Hint: "hint", Trace: "trace", Next: "next", List: "list"}[c]
	select {
	case <-ctx.Done():
		r.log = append(r.log, name+" cancelled")
		return Reply{}, ctx.Err()
	case <-time.After(time.Second):
		r.log = append(r.log, name)
	}
	switch c {
	case Next:
		return Reply{MoveTo: &Exercise{Dir: "b", Title: "B", Intro: "why B\n"}}, nil
	case List:
		return Reply{}, errors.New("no list\x1b")
	}
	return Reply{Text: fmt.Sprintf("%s %d\nmore\n", name, len(r.log))}, nil
}

func start(ctx context.Context) *rig {
	r := &rig{keys: make(chan Command), saves: make(chan struct{}), ended: make(chan error, 1)}
	saves := func(_ context.Context, dir string) (<-chan struct{}, error) {
		r.watched = append(r.watched, dir)
		return r.saves, nil
	}
	go func() {
		r.ended <- Loop{Do: r.do, Saves: saves, Display: r, Keys: r.keys}.Run(ctx, Exercise{Dir: "a", Title: "A"})
	}()
	return r
}

// play presses keys. A star is a save, and a dot waits for one command.
func (r *rig) play(script string) {
	for _, c := range script {
		switch c {
		case '*':
			r.saves <- struct{}{}
		case '.':
			time.Sleep(time.Second)
		default:
			r.keys <- bindings[string(c)]
		}
		synctest.Wait()
	}
}

func TestLoop(t *testing.T) {
	tests := []struct {
		name, script, log string
		page              terminal.Page
	}{
		{"checks at once", "..", "check",
			terminal.Page{Title: "A", Checks: 1, Headline: "check 1", Body: "more\n"}},
		{"keeps the verdict while it checks again", ".*", "check",
			terminal.Page{Title: "A", Busy: "checking…", Checks: 1, Headline: "check 1", Body: "more\n"}},
		{"a save replaces a running check", "**..", "check cancelled, check cancelled, check",
			terminal.Page{Title: "A", Checks: 1, Headline: "check 3", Body: "more\n"}},
		{"a save replaces a trace", ".t*..", "check, trace cancelled, check",
			terminal.Page{Title: "A", Checks: 2, Headline: "check 3", Body: "more\n"}},
		{"a save waits for a hint", ".h*..", "check, hint, check",
			terminal.Page{Title: "A", Checks: 2, Headline: "check 3", Body: "more\n"}},
		{"a key waits for the newest check, and counts once", "hh*.h..", "check cancelled, check, hint",
			terminal.Page{Title: "A", Checks: 1, Headline: "check 2", Body: "\nhint 3\nmore\n"}},
		{"an error is shown under the verdict", ".l.", "check, list",
			terminal.Page{Title: "A", Checks: 1, Headline: "check 1", Body: "\nkata: no list?\n"}},
		{"next says why with the first verdict", ".n..", "check, next, check",
			terminal.Page{Title: "B", Checks: 2, Headline: "check 3", Body: "\nwhy B\nmore\n"}},
		{"and only with the first", ".n..r.", "check, next, check, check",
			terminal.Page{Title: "B", Checks: 3, Headline: "check 4", Body: "more\n"}},
		{"scrolls", ".k  bjjk", "check",
			terminal.Page{Title: "A", Checks: 1, Headline: "check 1", Body: "more\n", Top: 11}},
		{"a new verdict starts at its top", ". *.", "check, check",
			terminal.Page{Title: "A", Checks: 2, Headline: "check 2", Body: "more\n"}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := start(t.Context())
				r.play(tt.script)
				if log := strings.Join(r.log, ", "); log != tt.log {
					t.Errorf("did %s; want %s", log, tt.log)
				}
				if diff := cmp.Diff(tt.page, r.page); diff != "" {
					t.Errorf("page (-want +got):\n%s", diff)
				}
				if dir := r.watched[len(r.watched)-1]; dir != strings.ToLower(tt.page.Title) {
					t.Errorf("watching %s under the title %s", dir, tt.page.Title)
				}
			})
		})
	}
}

func TestEveryEndStopsTheRunningCheck(t *testing.T) {
	for name, end := range map[string]func(*rig, context.CancelFunc){
		"quit":          func(r *rig, _ context.CancelFunc) { r.play("q") },
		"signal":        func(_ *rig, cancel context.CancelFunc) { cancel() },
		"lost keyboard": func(r *rig, _ context.CancelFunc) { close(r.keys) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				r := start(ctx)
				end(r, cancel)
				if err := <-r.ended; err != nil || !cmp.Equal(r.log, []string{"check cancelled"}) {
					t.Errorf("ended with %v after %q", err, r.log)
				}
			})
		})
	}
}

func TestPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if p := fmt.Sprint(recover()); !strings.HasPrefix(p, "broken") {
			t.Errorf("recovered %s", p)
		}
	}()
	do := func(context.Context, Command) (Reply, error) { panic("broken") }
	Loop{Do: do, Saves: Poll, Display: &rig{}}.Run(t.Context(), Exercise{Dir: t.TempDir()})
}

func TestReadKeys(t *testing.T) {
	// Home, F2, Ctrl-Right and Alt-n end in letters that are keys of their own.
	const typed = "h" + "\x1b[H\x1bOQ\x1b[1;5C\x1bn" + "é" + "\x1b[B\x1bOA\x1b[6~" + "T\r\x03\x1b"
	keys := make(chan Command)
	go readKeys(bufio.NewReader(strings.NewReader(typed)), keys)
	var got []Command
	for key := range keys {
		got = append(got, key)
	}
	if diff := cmp.Diff([]Command{Hint, Down, Up, PageDown, Trace, Check, Quit}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestClockTicksUntilTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		r, deadline := &rig{}, time.Now().Add(2500*time.Millisecond)
		var shown []time.Duration
		err := Loop{
			Display: r,
			Do:      func(context.Context, Command) (Reply, error) { return Reply{}, nil },
			Saves:   func(context.Context, string) (<-chan struct{}, error) { return nil, nil },
			Situation: func(string) coach.Situation {
				left := max(time.Until(deadline), 0)
				shown = append(shown, left)
				return coach.Situation{Left: left, TimeUp: left == 0}
			},
		}.Run(ctx, Exercise{})
		want := []time.Duration{2500 * time.Millisecond, 2 * time.Second, time.Second, 0}
		if diff := cmp.Diff(want, slices.Compact(shown)); diff != "" || err != nil || !r.page.TimeUp {
			t.Errorf("got %v and %+v; the clock (-want +got):\n%s", err, r.page, diff)
		}
	})
}
