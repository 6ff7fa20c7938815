package worker_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge/worker"
)

// The time limits for a call that would use up any, and for all others.
const short, ample = 100 * time.Millisecond, time.Minute

// The test binary is its own worker.
func TestMain(m *testing.M) {
	if worker.Active() {
		worker.Serve(worker.Funcs{
			"double":  func(n int) int { return 2 * n },
			"panic":   func() { panic("two\nlines") },
			"goexit":  runtime.Goexit,
			"note":    func() { worker.Note("begun"); spin() },
			"print":   func(text string) { fmt.Print(text) },
			"read":    func() int { data, _ := io.ReadAll(os.Stdin); return len(data) },
			"spin":    spin,
			"excused": func() { worker.Excuse(); defer worker.Resume(); time.Sleep(short); compute(2 * short) },
			"block":   func() { select {} },
			"hoard":   hoard,
			"settle":  func() { table = make([]byte, worker.MaxMemory+1); worker.Settle(); runtime.KeepAlive(table) },
		})
	}
	m.Run()
}

func spin() {
	for {
		runtime.Gosched()
	}
}

func compute(d time.Duration) {
	for began := time.Now(); time.Since(began) < d; {
		runtime.Gosched()
	}
}

// table outlasts the call that makes it.
var table []byte

func hoard() {
	held := make([]byte, worker.MaxMemory+1)
	time.Sleep(ample)
	runtime.KeepAlive(held)
}

// A child is a worker, spoken to in the bare protocol.
type child struct {
	t        *testing.T
	cmd      *exec.Cmd
	requests io.WriteCloser
	frames   *bufio.Reader
	prints   strings.Builder // to be read once it has ended
}

func start(t *testing.T, limit time.Duration) *child {
	t.Helper()
	c := &child{t: t, cmd: exec.CommandContext(t.Context(), os.Args[0])}
	c.cmd.Env, c.cmd.Stderr = append(os.Environ(), worker.Env+"="+limit.String(), "GOMAXPROCS=3"), &c.prints
	stdout, err := c.cmd.StdoutPipe()
	c.must(err)
	c.frames = bufio.NewReader(stdout)
	c.requests, err = c.cmd.StdinPipe()
	c.must(err)
	c.must(c.cmd.Start())
	t.Cleanup(func() { c.cmd.Wait() })
	c.expect(worker.Ready)
	return c
}

func (c *child) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *child) call(name, args string) {
	c.t.Helper()
	_, err := fmt.Fprintf(c.requests, "%s\t%s\n", name, args)
	c.must(err)
}

// expect returns the fields of the next frame, which must be of the kind.
func (c *child) expect(kind string) []string {
	c.t.Helper()
	line, err := c.frames.ReadString('\n')
	c.must(err)
	fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
	if fields[0] != worker.Mark+kind {
		c.t.Fatalf("got the frame %.200q, want one of the kind %s", line, kind)
	}
	return fields[1:]
}

func (c *child) returns(name, args, want string) {
	c.t.Helper()
	c.call(name, args)
	if got := c.expect(worker.Returned)[1]; got != want {
		c.t.Errorf("%s%s gave %s, want %s", name, args, got, want)
	}
}

func (c *child) endsWith(status int) {
	c.t.Helper()
	if err := c.cmd.Wait(); c.cmd.ProcessState.ExitCode() != status {
		c.t.Errorf("the worker ended with %v, want status %d", err, status)
	}
}

func TestWorkerOutlivesACallThatFails(t *testing.T) {
	c := start(t, ample)
	for name, message := range map[string]string{"panic": `"two\nlines"`, "goexit": `"runtime.Goexit was called"`} {
		c.call(name, "[]")
		if got := c.expect(worker.Panicked); got[0] != message || !strings.Contains(got[1], "goroutine") {
			t.Errorf("%s: got %q, want %s and a stack", name, got, message)
		}
		c.returns("double", "[21]", "42")
	}
}

func TestACallThatSettlesIsEndedForItsOwnMemory(t *testing.T) {
	c := start(t, ample)
	c.call("settle", "[]")
	c.expect(worker.Overfull)
}

func TestSolutionCannotTouchTheProtocol(t *testing.T) {
	c := start(t, ample)
	c.returns("print", `["a"]`, `["a"]`)
	c.returns("read", "[]", "0")
	c.returns("print", `["b"]`, `["b"]`)
	c.must(c.requests.Close())
	c.endsWith(0)
	if got, want := c.prints.String(), strings.Join([]string{"", "a", "", "b", ""}, worker.Mark); got != want {
		t.Errorf("printed %q, want %q", got, want)
	}
}

func TestMuteEndsWithItsCall(t *testing.T) {
	c := start(t, ample)
	_, err := fmt.Fprintln(c.requests, worker.Mute+"0")
	c.must(err)
	c.returns("print", `["heard"]`, `["heard"]`)
	c.must(c.requests.Close())
	c.endsWith(0)
	if got := c.prints.String(); !strings.Contains(got, "heard") {
		t.Errorf("the next call printed %q", got)
	}
}

func TestWorkerEndsWithItsParentEvenInACall(t *testing.T) {
	c := start(t, ample)
	c.call("note", "[]")
	if got := c.expect(worker.Noted); got[0] != "begun" {
		t.Errorf("got the note %q, want begun", got)
	}
	c.must(c.requests.Close())
	c.endsWith(0)
}

func TestLimits(t *testing.T) {
	for _, tt := range []struct {
		name, kind string
		limit      time.Duration
	}{
		{"spin", worker.Overtime, short},
		{"block", worker.Blocked, short},
		{"hoard", worker.Overfull, ample},
	} {
		t.Run(tt.name, func(t *testing.T) {
			c := start(t, tt.limit)
			c.call(tt.name, "[]")
			if stacks := c.expect(tt.kind); len(stacks) == 0 || !strings.Contains(stacks[0], "worker_test.go") {
				t.Errorf("no stack shows the call: %q", stacks)
			}
			c.endsWith(1)
		})
	}
}

func TestTimeBetweenCallsIsFree(t *testing.T) {
	c := start(t, short)
	time.Sleep(3 * short)
	c.returns("double", "[1]", "2")
}

func TestExcusedWorkIsNotCharged(t *testing.T) {
	c := start(t, short)
	c.returns("excused", "[]", "[]")
	c.call("spin", "[]")
	c.expect(worker.Overtime)
}
