// Package worker runs a solution in a child process, within limits on time,
// stack and memory.
//
// Requests arrive on standard input, a line each: a function's name, a tab and
// the list of its arguments. Frames leave on standard output, a line each: Mark,
// a kind and tab-separated fields. Whatever the solution prints goes to standard
// error, where Mark ends each call's share. Up to Window requests may be sent ahead.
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

	"github.com/kata/kata/internal/judge/value"
)

const (
	// Env holds the time limit of one call. Its presence makes a process a worker.
	Env = "KATA_WORKER"
	// Mark sets the protocol apart from anything that a solution prints.
	Mark = "\x00kata\x00"
	// Mute, then a call's number from 1, is the request to discard that call's further prints at no cost.
	Mute = Mark + "mute\t"
	// Window is the most requests that may await their replies.
	Window = 512
)

// The kinds of frame, with their fields.
const (
	Ready    = "ready"    // package initialisation is over
	Noted    = "noted"    // a probe's message
	Returned = "returned" // nanoseconds, the result
	Panicked = "panicked" // the message, the stack
	Overtime = "overtime" // samples of the stack
	Blocked  = "blocked"  // samples of the stack
	Overfull = "overfull" // samples of the stack
)

// Funcs holds the functions that a worker serves, by name.
type Funcs map[string]any

// Path is that by which the worker was started, whatever a solution does to os.Args.
var Path = os.Args[0]

var (
	requests chan string
	frames   *os.File
	prints   *os.File
	sending  sync.Mutex
	guard    watchdog
	output   outlet
	calls    int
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
	output.open(0)
	requests = make(chan string, Window) // so that listen is always free to hear Mute
	go listen(input)
	guard.watch(limit)
}

// listen passes requests on, and ends the process as soon as its parent is gone.
func listen(input *os.File) {
	lines := bufio.NewReaderSize(input, 64<<10)
	for {
		line, err := lines.ReadString('\n')
		if err != nil {
			os.Exit(0)
		}
		line = line[:len(line)-1]
		if number, ok := strings.CutPrefix(line, Mute); ok {
			call, _ := strconv.Atoi(number)
			output.mute(call)
			continue
		}
		requests <- line
		if lines.Buffered() == 0 {
			runtime.Gosched() // the call starts on this thread, sooner than another could wake
		}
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
	calls++
	output.open(calls)
	guard.start()
	result := encode(invoke(fn, args))
	returned = true
	finish(Returned, strconv.FormatInt(int64(guard.spent()), 10), string(result))
}

// Note sends a probe's message at once, so that it outlives a crash.
func Note(text string) { send(Noted, text) }

// Excuse begins work that the running call is not charged for, and Resume ends it.
// Such work must end in a Note, or the parent takes it for a stall.
func Excuse() { guard.excusing.Add(1) }

// Resume ends what Excuse began.
func Resume() { guard.excusing.Add(-1) }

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
