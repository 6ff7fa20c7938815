// Package worker runs a solution in a child process, within limits on time,
// stack and memory.
//
// Requests arrive on standard input, a line each: a function's name, a tab and
// the list of its arguments. Frames leave on standard output, a line each: Mark,
// a kind and tab-separated fields. Whatever the solution prints goes to standard
// error, where Mark ends each call's share.
//
// The package imports little, because it is linked anew for every check.
package worker

import (
	"bufio"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/kata/kata/internal/value"
)

const (
	// Env holds the time limit of one call. Its presence makes a process a worker.
	Env = "KATA_WORKER"
	// Mark sets the protocol apart from anything that a solution prints.
	Mark = "\x00kata\x00"
	// Mute is the request to discard the running call's further prints at no cost.
	Mute = "mute"
)

// The kinds of frame, with their fields.
const (
	Ready    = "ready"    // package initialisation is over
	Noted    = "noted"    // a probe's message
	Returned = "returned" // nanoseconds, whether answers overlap, the result
	Panicked = "panicked" // the message, the stack
	Overtime = "overtime" // samples of the stack
	Blocked  = "blocked"  // samples of the stack
	Overfull = "overfull" // samples of the stack
)

// Funcs holds the functions that a worker serves, by name.
type Funcs map[string]any

var (
	requests chan string
	frames   *os.File
	prints   *os.File
	sending  sync.Mutex
	guard    watchdog
)

// The limits start here because a solution's own init may loop or print.
func init() {
	limit, err := time.ParseDuration(os.Getenv(Env))
	if err != nil {
		return
	}
	os.Unsetenv(Env)
	input := os.Stdin
	frames, prints = os.Stdout, os.Stderr
	os.Stdin, _ = os.Open(os.DevNull)
	openOutput()
	requests = make(chan string)
	go listen(input)
	guard.watch(limit)
}

// openOutput gives the solution a handle of its own, which Mute can close.
func openOutput() {
	os.Stdout = duplicate(prints)
	os.Stderr = os.Stdout
}

// listen passes requests on, and ends the process as soon as its parent is gone.
func listen(input *os.File) {
	lines, output, muted := bufio.NewReader(input), os.Stdout, false
	for {
		line, err := lines.ReadString('\n')
		switch {
		case err != nil:
			os.Exit(0)
		case line == Mute+"\n":
			output.Close()
			muted = true
			continue
		case muted:
			openOutput()
			output, muted = os.Stdout, false
		}
		requests <- strings.TrimSuffix(line, "\n")
		runtime.Gosched() // the call starts on this thread, sooner than another could wake
	}
}

// Active reports whether this process is a worker.
func Active() bool { return requests != nil }

// Serve answers requests until the parent closes standard input. It never returns.
func Serve(funcs Funcs) {
	if !Active() {
		os.Stderr.WriteString("this program is a worker, which only kata can run\n")
		os.Exit(2)
	}
	finish(Ready)
	funcs.serveAll()
}

func (funcs Funcs) serveAll() {
	// Only runtime.Goexit in a served function ends the loop, and the worker outlives that.
	defer func() { go funcs.serveAll() }()
	for request := range requests {
		name, args, _ := strings.Cut(request, "\t")
		serve(funcs[name], value.Value(args))
	}
}

func serve(fn any, args value.Value) {
	returned := false
	defer func() {
		if !returned {
			finish(Panicked, strconv.Quote(Describe(recover())), strconv.Quote(string(debug.Stack())))
		}
	}()
	guard.start()
	result, overlap := Call(fn, args)
	returned = true
	finish(Returned, strconv.FormatInt(int64(guard.spent()), 10), strconv.FormatBool(overlap), string(result))
}

// Note sends a probe's message at once, so that it outlives a crash.
func Note(text string) { send(Noted, text) }

func finish(kind string, fields ...string) {
	guard.stop()
	prints.WriteString(Mark)
	send(kind, fields...)
}

func send(kind string, fields ...string) {
	sending.Lock()
	defer sending.Unlock()
	frames.WriteString(Mark + kind + "\t" + strings.Join(fields, "\t") + "\n")
}
