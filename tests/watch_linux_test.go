package tests

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// A watching is a workspace, and a kata watch in it whose output a test reads.
type watching struct {
	t      *testing.T
	dir    string
	cmd    *exec.Cmd
	out    *os.File
	seen   []byte
	passed int // bytes of seen that await has gone past
}

func newWatching(t *testing.T) *watching {
	t.Parallel()
	w := &watching{t: t, dir: t.TempDir()}
	w.run("init")
	return w
}

func (w *watching) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *watching) command(args ...string) *exec.Cmd {
	in := installed(w.t)
	cmd := exec.CommandContext(w.t.Context(), filepath.Join(in.bin, "kata"), args...)
	cmd.Dir, cmd.Env = w.dir, append(append(os.Environ(), in.env...), "TERM=xterm", "NO_COLOR=1")
	return cmd
}

func (w *watching) run(args ...string) []byte {
	w.t.Helper()
	out, err := w.command(args...).Output()
	w.must(err)
	return out
}

// await reads until each text has come, in order.
func (w *watching) await(texts ...string) {
	w.t.Helper()
	w.must(w.out.SetReadDeadline(time.Now().Add(3 * time.Minute)))
	for _, text := range texts {
		for !bytes.Contains(w.seen[w.passed:], []byte(text)) {
			chunk := make([]byte, 4096)
			n, err := w.out.Read(chunk)
			if w.seen = append(w.seen, chunk[:n]...); err != nil {
				w.t.Fatalf("no %q: %v; the output was\n%s", text, err, strings.ReplaceAll(string(w.seen), "\x1b", "␛"))
			}
		}
		w.passed += bytes.Index(w.seen[w.passed:], []byte(text)) + len(text)
	}
}

// onTerminal starts the watch on a pseudo-terminal. The function that it returns waits for its end.
func (w *watching) onTerminal(args ...string) (ended func()) {
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		w.t.Skip("no pseudo-terminal:", err)
	}
	w.out = os.NewFile(uintptr(fd), "ptmx")
	w.t.Cleanup(func() { w.out.Close() })
	w.must(unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	n, err := unix.IoctlGetUint32(fd, unix.TIOCGPTN)
	w.must(err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_RDWR|unix.O_NOCTTY, 0)
	w.must(err)
	w.t.Cleanup(func() { tty.Close() })
	mode := func() unix.Termios {
		mode, err := unix.IoctlGetTermios(fd, unix.TCGETS)
		w.must(err)
		return *mode
	}
	before := mode()
	w.cmd = w.command(args...)
	w.cmd.Stdin, w.cmd.Stdout, w.cmd.Stderr = tty, tty, tty
	w.must(w.cmd.Start())
	return func() {
		w.t.Helper()
		w.await("\x1b[?25h\x1b[?1049l")
		w.must(w.cmd.Wait())
		if after := mode(); after != before {
			w.t.Errorf("the terminal was left as %+v, and found as %+v", after, before)
		}
	}
}

func (w *watching) press(key string, texts ...string) {
	w.t.Helper()
	_, err := w.out.WriteString(key)
	w.must(err)
	w.await(texts...)
}

// solve saves the reference by renaming.
func (w *watching) solve(id string) {
	file := filepath.Join(w.dir, id, "solution.go")
	w.must(os.WriteFile(file+".tmp", w.run("solution", id), 0o666))
	w.must(os.Rename(file+".tmp", file))
}

func TestWatchAnswersKeys(t *testing.T) {
	w := newWatching(t)
	ended := w.onTerminal("watch", "permutations")
	w.await("permutations: not started", "q quit")
	w.press("h", "Hint 1 of")
	w.press("l", "path-sum-ii", "… lines 1-20 of")
	w.solve("permutations")
	w.await("cases passed")
	w.press("t", "permute(", "└─")
	w.press("n", "New: the next in learning order")
	w.press("q")
	ended()
}

func TestWatchKeepsInterviewRulesAndObeysSIGTERM(t *testing.T) {
	w := newWatching(t)
	w.run("interview", "--count", "1", "--track", "subsets")
	ended := w.onTerminal("watch")
	w.await("An interview is running")
	w.press("h", "hint: this is off during the interview")
	w.press("t", "trace: this is off during the interview")
	w.must(w.cmd.Process.Signal(syscall.SIGTERM))
	ended()
}

func TestWatchWithoutATerminal(t *testing.T) {
	w := newWatching(t)
	out, pipe, err := os.Pipe()
	w.must(err)
	defer out.Close()
	w.out, w.cmd = out, w.command("watch", "permutations", "--poll") // its input is at its end from the start
	w.cmd.Stdout, w.cmd.Stderr = pipe, pipe
	w.must(w.cmd.Start())
	pipe.Close()
	w.await("check 1\n○ permutations: not started")
	w.solve("permutations")
	w.await("check 2\n✓ permutations")
	w.must(w.cmd.Process.Signal(os.Interrupt))
	w.must(w.cmd.Wait())
	if bytes.Contains(w.seen, []byte("\x1b")) || bytes.Contains(w.seen, []byte("q quit")) {
		t.Errorf("escapes or keys in %q", w.seen)
	}
}
