package watch

import (
	"bufio"
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/kata/kata/internal/ui/terminal"
)

// A Transcript is the Display that prints each verdict after the last, as plain text.
type Transcript struct {
	Out     io.Writer
	printed int
}

// Show prints the page if its check is a new one.
func (t *Transcript) Show(p terminal.Page) (top, room int, err error) {
	if p.Checks > t.printed {
		t.printed = p.Checks
		_, err = io.WriteString(t.Out, p.Plain())
	}
	return 0, 0, err
}

const (
	// The alternate screen leaves the shell's text as it was. The cursor is hidden meanwhile.
	enterScreen = "\x1b[?1049h\x1b[?25l"
	leaveScreen = "\x1b[?25h\x1b[?1049l"
	home        = "\x1b[H"
	eraseLine   = "\x1b[2K"

	// Windows has no signal for a change of size.
	measureEvery = 200 * time.Millisecond
)

// A Terminal is the Display that fills the window and reads single keys.
type Terminal struct {
	Keys    <-chan Command
	Resized <-chan struct{}

	in, out *os.File
	style   terminal.Style

	mu     sync.Mutex
	cooked *term.State // nil once closed
}

// IsTerminal reports whether Open can be used on in and out.
func IsTerminal(in, out *os.File) bool {
	return term.IsTerminal(int(in.Fd())) && term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb"
}

// Open takes the terminal over until Close. It is closed as soon as ctx ends,
// because a second signal would not wait for deferred calls.
func Open(ctx context.Context, in, out *os.File) (*Terminal, error) {
	cooked, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil, err
	}
	keys, resized := make(chan Command), make(chan struct{}, 1)
	t := &Terminal{Keys: keys, Resized: resized, in: in, out: out, style: terminal.StyleFor(out), cooked: cooked}
	if _, err := out.WriteString(enterScreen); err != nil {
		t.Close()
		return nil, err
	}
	context.AfterFunc(ctx, t.Close)
	go readKeys(bufio.NewReader(in), keys)
	go t.measure(ctx, resized)
	return t, nil
}

// Close gives the terminal back as it was found. A terminal that refuses has gone.
func (t *Terminal) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cooked != nil {
		t.out.WriteString(leaveScreen)
		term.Restore(int(t.in.Fd()), t.cooked)
		t.cooked = nil
	}
}

// Show draws over the last page in one write, so that nothing flickers.
func (t *Terminal) Show(p terminal.Page) (top, room int, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cooked == nil {
		return 0, 0, nil
	}
	screen := t.style.Screen(p, t.Size())
	_, err = t.out.WriteString(home + eraseLine + strings.Join(screen.Lines, "\r\n"+eraseLine))
	return screen.Top, screen.Room, err
}

// Size returns the window's size, or 80 by 24 for a terminal that tells none.
func (t *Terminal) Size() terminal.Size {
	width, height, err := term.GetSize(int(t.out.Fd()))
	if err != nil || width <= 0 || height <= 0 {
		return terminal.Size{Width: 80, Height: 24}
	}
	return terminal.Size{Width: width, Height: height}
}

func (t *Terminal) measure(ctx context.Context, resized chan<- struct{}) {
	var last terminal.Size
	for ticks := time.Tick(measureEvery); ctx.Err() == nil; <-ticks {
		if size := t.Size(); size != last {
			last = size
			signal(resized)
		}
	}
}
