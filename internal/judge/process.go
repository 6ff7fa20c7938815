package judge

import (
	"context"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"time"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// DefaultLimit is the time that one call may take.
const DefaultLimit = 1500 * time.Millisecond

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
	quota printQuota

	cmd    *exec.Cmd
	stdin  *requestWriter
	frames *frameReader
	prints *printReader
	warden *warden
}

// NewProcess returns a Caller for the worker program at path, which gives each call the time limit.
func NewProcess(ctx context.Context, path string, limit time.Duration) *Process {
	return &Process{ctx: ctx, path: path, limit: limit, quota: briefPrints}
}

// KeepPrints makes the replies of workers that start later hold the first n bytes that a call
// prints. They are Flooded if there was more.
func (p *Process) KeepPrints(n int) { p.quota = printQuota{kept: n, muteAfter: n} }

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
	cmd.SysProcAttr = workerAttributes()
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
	requests := &requestWriter{w: stdin}
	p.cmd, p.stdin, p.frames, p.warden = cmd, requests, readFrames(stdout), guard(cmd.Process, p.limit)
	p.frames.noted = p.warden.begin // the time that probes take is not the call's
	p.prints = readPrints(stderr, p.quota, func(call int) { requests.send(fmt.Appendln(nil, worker.Mute+strconv.Itoa(call))) })
	reply, err := p.await(worker.Ready)
	reply.InInit = true
	return reply, err
}

// A Request is one call of a served function.
type Request struct {
	Func string
	Args []value.Value
}

// Call runs one function in the worker.
func (p *Process) Call(name string, args ...value.Value) (reply Reply, err error) {
	for reply, err = range p.CallAll([]Request{{name, args}}) {
	}
	return reply, err
}

// CallAll yields what Call would return for each request in turn, up to the first error.
// It is much faster, as the worker runs ahead. For that reason the loop's body must
// make no call on p, and leaving the loop early may end the worker.
func (p *Process) CallAll(requests []Request) iter.Seq2[Reply, error] {
	return func(yield func(Reply, error) bool) {
		ahead := 0 // requests that are sent and not answered
		defer func() {
			if ahead > 0 {
				p.Close()
			}
		}()
		for i := range requests {
			if p.cmd == nil { // what was sent to an earlier worker is lost with it
				ahead = 0
				if reply, err := p.Start(); err != nil || reply.Kind != worker.Ready {
					if !yield(reply, err) || err != nil {
						return
					}
					continue
				}
			}
			if ahead == 0 {
				ahead = min(worker.Window, len(requests)-i)
				p.send(requests[i : i+ahead])
			}
			ahead--
			if reply, err := p.await(worker.Returned); !yield(reply, err) || err != nil {
				return
			}
		}
	}
}

func (p *Process) send(requests []Request) {
	var lines []byte
	for _, r := range requests {
		lines = append(append(lines, r.Func...), '\t')
		lines = append(append(lines, value.List(r.Args...)...), '\n')
	}
	// The worker begins on the first while the rest are written, and its replies must be read meanwhile.
	const pipeSize = 4 << 10 // the least that a system gives
	if len(lines) > pipeSize {
		go p.stdin.send(lines)
	} else {
		p.stdin.send(lines)
	}
}

// await returns the next reply, and ends a worker that cannot go on after it.
func (p *Process) await(due string) (Reply, error) {
	p.warden.begin()
	defer p.warden.end()
	reply := p.frames.next(due)
	if reply.Kind == due || reply.Kind == worker.Panicked && due != worker.Ready {
		output := p.prints.next()
		reply.Printed, reply.Flooded = output.head, output.flooded
		return reply, p.ctx.Err()
	}

	passed := p.warden.dismiss()
	output := p.prints.rest()
	state := p.wait()
	reply.Printed, reply.Flooded = output.head, output.flooded
	switch status := state.Sys().(syscall.WaitStatus); {
	case status.Signaled() && status.Signal() == syscall.SIGINT:
		return reply, context.Canceled // Ctrl-C can reach the worker before it cancels ctx
	case reply.Kind != died:
	case passed != "":
		reply.Kind = passed
	default:
		explainDeath(&reply, output, p.quota, state)
	}
	return reply, p.ctx.Err()
}

// Close ends the worker, if one is running.
func (p *Process) Close() {
	if p.cmd != nil {
		p.warden.dismiss()
		p.wait()
		p.prints.rest()
	}
}

func (p *Process) wait() *os.ProcessState {
	cmd := p.cmd
	p.cmd = nil
	cmd.Wait() // its error repeats the state
	return cmd.ProcessState
}

// A requestWriter keeps a request and a Mute from interleaving.
type requestWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (r *requestWriter) send(lines []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.w.Write(lines) // a dead worker shows in the reply
}
