package judge

import (
	"os"
	"sync/atomic"
	"time"

	"github.com/kata/kata/internal/judge/worker"
)

const (
	patrol = 10 * time.Millisecond
	// grace is the time that a worker has to notice its own limit and say where it was.
	grace = 750 * time.Millisecond
)

// usage is what the system says of a process. It is zero where the system does not say.
type usage struct {
	cpu    time.Duration
	memory uint64 // resident bytes
}

// A warden enforces the limits from outside a worker. The worker's own watchdog
// gives a better report, but it is a goroutine, which a solution can starve.
type warden struct {
	awaited atomic.Int64 // a number for the reply that is being waited for, or 0
	waits   int64
	stop    chan struct{}
	verdict chan string
}

func guard(child *os.Process, limit time.Duration) *warden {
	w := &warden{stop: make(chan struct{}), verdict: make(chan string, 1)}
	measure, release := confine(child.Pid)
	go func() {
		kind := w.watch(measure, min(limit, 24*time.Hour))
		child.Kill()
		release()
		w.verdict <- kind
	}()
	return w
}

// begin starts the clock for one reply, and end stops it. Between them the worker
// may be running ahead, and its time belongs to no single call.
func (w *warden) begin() { w.waits++; w.awaited.Store(w.waits) }
func (w *warden) end()   { w.awaited.Store(0) }

// dismiss kills the worker. If it was already killed for passing a limit, dismiss returns that kind of frame.
func (w *warden) dismiss() (kind string) {
	close(w.stop)
	return <-w.verdict
}

// watch counts its own rounds and reads no clock, so that time spent suspended is free.
func (w *warden) watch(measure func() usage, limit time.Duration) (kind string) {
	rounds := time.NewTicker(patrol)
	defer rounds.Stop()
	var (
		call        int64
		waited, cpu time.Duration // cpu is what was used before the call
	)
	for {
		select {
		case <-w.stop:
			return ""
		case <-rounds.C:
		}
		now := measure()
		if awaited := w.awaited.Load(); awaited != call || awaited == 0 {
			call, waited, cpu = awaited, 0, now.cpu
		}
		waited += patrol
		switch {
		case now.memory > maxResident():
			return worker.Overfull
		case min(now.cpu-cpu, waited) > limit+grace, waited > 30*limit+10*time.Second:
			return worker.Overtime
		}
	}
}

func maxResident() uint64 {
	if worker.Race {
		return worker.MaxMemory * 7 / 2
	}
	return worker.MaxMemory * 3 / 2
}
