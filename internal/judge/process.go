package judge

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/worker"
)

// DefaultLimit is the time that one call may take.
const DefaultLimit = 1500 * time.Millisecond

// died is the kind of Reply when a worker ended without a last frame.
const died = "died"

// A Reply is the outcome of one call.
type Reply struct {
	Kind    string // a kind of worker frame, or died
	Value   value.Value
	Overlap bool
	Took    time.Duration
	Message string   // of a panic or a death
	Stacks  []string // tracebacks
	Notes   []string // from probes
	Printed string
	Flooded bool // it printed so much that the rest was discarded
	InInit  bool // the worker failed before the call was made
}

// OK reports whether the call returned.
func (r Reply) OK() bool { return r.Kind == worker.Returned }

// Stalled reports whether the call used up its time, which makes it dear to repeat.
func (r Reply) Stalled() bool { return r.Kind == worker.Overtime || r.Kind == worker.Blocked }

// A Caller runs functions by name. An error means that the tool broke, not the function.
type Caller interface {
	Call(name string, args ...value.Value) (Reply, error)
	// Close frees the caller and forgets all state; a later Call starts afresh.
	Close()
}

// A Process is a Caller that starts a worker when it needs one.
type Process struct {
	ctx   context.Context
	path  string
	limit time.Duration

	cmd    *exec.Cmd
	stdin  *requestWriter
	frames *bufio.Reader
	prints *printReader
}

// NewProcess returns a Caller for the worker program at path, which gives each call the time limit.
func NewProcess(ctx context.Context, path string, limit time.Duration) *Process {
	return &Process{ctx: ctx, path: path, limit: limit}
}

// Start starts the worker. The reply's kind is worker.Ready unless the solution's initialisation failed.
func (p *Process) Start() (Reply, error) {
	if p.limit <= 0 {
		return Reply{}, fmt.Errorf("the time limit must be above zero, not %v", p.limit)
	}
	p.Close()
	cmd := exec.CommandContext(p.ctx, p.path)
	// Of the three processors, the solution and the garbage collector can each tie up one: the third is the watchdog's.
	cmd.Env = append(os.Environ(), worker.Env+"="+p.limit.String(),
		"GOMAXPROCS=3", "GOTRACEBACK=single", "GOGC=400", "GORACE=atexit_sleep_ms=0")
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return Reply{}, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return Reply{}, err
	}
	stderr, err := cmd.StderrPipe()
	if err != nil {
		return Reply{}, err
	}
	if err := cmd.Start(); err != nil {
		return Reply{}, fmt.Errorf("starting the worker: %w", err)
	}
	p.cmd, p.stdin, p.frames = cmd, &requestWriter{w: stdin}, bufio.NewReaderSize(stdout, 64<<10)
	requests := p.stdin
	p.prints = readPrints(stderr, func() { requests.send(worker.Mute) })
	reply, err := p.await()
	reply.InInit = true
	return reply, err
}

// Call runs one function in the worker.
func (p *Process) Call(name string, args ...value.Value) (Reply, error) {
	if p.cmd == nil {
		if reply, err := p.Start(); err != nil || reply.Kind != worker.Ready {
			return reply, err
		}
	}
	p.stdin.send(name + "\t" + string(value.List(args...)))
	return p.await()
}

func (p *Process) await() (Reply, error) {
	// The worker keeps its own time. This is for one that is too wedged to do so.
	child := p.cmd.Process
	backstop := time.AfterFunc(30*min(p.limit, 24*time.Hour)+10*time.Second, func() { child.Kill() })
	reply := p.readReply()
	wedged := !backstop.Stop()

	if reply.Kind != worker.Returned && reply.Kind != worker.Ready && reply.Kind != worker.Panicked && reply.Kind != died {
		child.Kill()
	}
	output := p.prints.next()
	reply.Printed, reply.Flooded = output.head, output.flooded
	if output.last {
		state := p.wait()
		switch status := state.Sys().(syscall.WaitStatus); {
		case status.Signaled() && status.Signal() == syscall.SIGINT:
			return reply, context.Canceled // Ctrl-C can reach the worker before it cancels ctx
		case wedged:
			reply.Kind = worker.Overtime
		case reply.Kind == died:
			explainDeath(&reply, output, state)
		}
	}
	return reply, p.ctx.Err()
}

func (p *Process) readReply() (reply Reply) {
	for {
		line, err := p.frames.ReadString('\n')
		if err != nil {
			reply.Kind = died
			return reply
		}
		_, frame, ok := strings.Cut(line[:len(line)-1], worker.Mark)
		if !ok {
			continue
		}
		kind, rest, _ := strings.Cut(frame, "\t")
		if kind == worker.Noted {
			reply.Notes = append(reply.Notes, rest)
			continue
		}
		reply.Kind = kind
		fields := strings.Split(rest, "\t")
		if kind == worker.Returned {
			nanos, _ := strconv.ParseInt(fields[0], 10, 64)
			reply.Took, reply.Overlap, reply.Value = time.Duration(nanos), fields[1] == "true", value.Value(fields[2])
			return reply
		}
		for _, field := range fields {
			text, _ := strconv.Unquote(field)
			reply.Stacks = append(reply.Stacks, text)
		}
		if kind == worker.Panicked {
			reply.Message, reply.Stacks = reply.Stacks[0], reply.Stacks[1:]
		}
		return reply
	}
}

// Close ends the worker, if one is running.
func (p *Process) Close() {
	if p.cmd != nil {
		p.wait()
	}
}

func (p *Process) wait() *os.ProcessState {
	cmd := p.cmd
	p.cmd = nil
	cmd.Process.Kill()
	cmd.Wait() // its error repeats the state
	p.prints.drain()
	return cmd.ProcessState
}

// A requestWriter keeps a request and a Mute from interleaving.
type requestWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (r *requestWriter) send(line string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	io.WriteString(r.w, line+"\n") // a dead worker shows in the reply
}
