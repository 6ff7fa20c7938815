package worker

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

const (
	maxStack = 32 << 20
	// maxSampled goroutines take a moment to trace; a runaway number would take seconds.
	maxSampled = 5000
	sampling   = 150 * time.Millisecond
	tick       = 10 * time.Millisecond
	// precision is that of a charge. Asking for the processor's time costs more than a small call does.
	precision = time.Millisecond
)

// A watchdog ends the process when a call passes its limits, and says where the
// call was. Should it get no turn to run, the parent ends the process without that.
//
// A call is charged for the time that it computes or sleeps, but not for the
// time that it waits for a processor, so a busy machine changes no verdict.
type watchdog struct {
	mu      sync.Mutex
	running bool
	started sync.Cond // of mu
	began   time.Time
	cpu     time.Duration // processor time that is not the call's: used before it, or excused
	asked   time.Time     // when cpu was read
	idle    time.Duration

	excusing  atomic.Int32  // how many spans of excused work are open
	inspected time.Duration // processor time used up to the last inspection

	// Allocated ahead: under a runaway, an allocation waits for the garbage collector.
	memory memoryGauge
	load   [3]metrics.Sample
	stack  [64 << 10]byte
	frame  [128 << 10]byte
}

func (w *watchdog) watch(limit time.Duration) {
	limitAddressSpace()
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(MaxMemory * 3 / 4) // so that garbage is collected before it counts
	reporting := make(chan struct{})
	go brake(reporting)
	w.load = [...]metrics.Sample{
		{Name: "/sched/goroutines/running:goroutines"},
		{Name: "/sched/goroutines/runnable:goroutines"},
		{Name: "/sched/goroutines/not-in-go:goroutines"},
	}
	w.started.L = &w.mu
	w.start()
	go func() {
		for {
			w.awaitCall()
			time.Sleep(tick)
			if kind := w.inspect(limit); kind != "" {
				close(reporting)
				w.report(kind)
				os.Exit(1)
			}
		}
	}()
}

// awaitCall lets an idle worker sleep, which the ticks would cost a fortieth of a processor. The parent still guards its memory.
func (w *watchdog) awaitCall() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.running {
		w.started.Wait()
	}
}

func (w *watchdog) start() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.started.Signal()
	w.running, w.began, w.idle = true, time.Now(), 0
	if w.began.Sub(w.asked) > precision {
		w.cpu, w.asked = cpuTime(), w.began
	}
}

func (w *watchdog) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running = false
}

func (w *watchdog) spent() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.charge()
}

func (w *watchdog) charge() time.Duration {
	elapsed := time.Since(w.began)
	if elapsed < precision {
		return elapsed
	}
	return min(cpuTime()-w.cpu+w.idle, elapsed)
}

// inspect returns the kind of frame that ends the call, or "" if it may go on.
// When it ends one, it keeps the lock, so that the call cannot also return.
func (w *watchdog) inspect(limit time.Duration) (kind string) {
	metrics.Read(w.load[:])
	alone := w.load[0].Value.Uint64()+w.load[1].Value.Uint64() <= 1
	inSystemCall := w.load[2].Value.Uint64() > 1 // listen is always in one

	w.mu.Lock()
	since := max(w.inspected, w.cpu)
	w.inspected = cpuTime()
	switch {
	case w.excusing.Load() > 0: // sampled, as reading the clock for each span would cost more than the span
		w.cpu += w.inspected - since
	case alone && inSystemCall:
		w.idle += tick / 10 // most likely a print that waits for a busy parent to read it
	case alone:
		w.idle += tick
	}
	switch {
	case w.memory.read() > MaxMemory:
		return Overfull
	case !w.running || w.charge() <= limit:
		w.mu.Unlock()
		return ""
	case w.idle > limit*3/4:
		return Blocked
	}
	return Overtime
}

// report sends the last frame. It looks at the stacks several times, which
// tells a search that moves from a loop that does not.
func (w *watchdog) report(kind string) {
	samples := 8
	switch {
	case runtime.NumGoroutine() > maxSampled:
		samples = 0
	case kind == Overfull:
		samples = 1 // each further moment costs memory
	}
	frame := append(append(w.frame[:0], Mark...), kind...)
	// A very deep stack is slow to read, and one look at it says all.
	for i, began := 0, cpuTime(); i < samples && cpuTime()-began < sampling; i++ {
		time.Sleep(time.Duration(i) * time.Millisecond)
		stack := unsafe.String(&w.stack[0], runtime.Stack(w.stack[:], true))
		frame = strconv.AppendQuote(append(frame, '\t'), stack)
	}
	sending.Lock()
	frames.Write(append(frame, '\n'))
}
