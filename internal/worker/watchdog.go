package worker

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"sync"
	"time"
)

const (
	// MaxMemory bounds what a worker holds. An append that is under way when it
	// is reached still leaves the process under 1 GB.
	MaxMemory = 384 << 20
	maxStack  = 64 << 20
	tick      = 10 * time.Millisecond
)

// A watchdog ends the process when a call passes its limits.
//
// A call is charged for the time that it computes or sleeps, but not for the
// time that it waits for a processor, so a busy machine changes no verdict.
type watchdog struct {
	mu      sync.Mutex
	running bool
	began   time.Time
	cpu     time.Duration // processor time used before the call
	idle    time.Duration
}

func (w *watchdog) watch(limit time.Duration) {
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(MaxMemory * 2 / 3) // so that garbage is collected before it counts
	w.start()
	go func() {
		for {
			time.Sleep(tick)
			if kind := w.inspect(limit); kind != "" {
				send(kind, sampleStacks(kind)...)
				os.Exit(1)
			}
		}
	}()
}

func (w *watchdog) start() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running, w.began, w.cpu, w.idle = true, time.Now(), cpuTime(), 0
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
	return min(cpuTime()-w.cpu+w.idle, time.Since(w.began))
}

// inspect returns the kind of frame that ends the call, or "" if it may go on.
// When it ends one, it keeps the lock, so that the call cannot also return.
func (w *watchdog) inspect(limit time.Duration) (kind string) {
	gauges := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/sched/goroutines/running:goroutines"},
		{Name: "/sched/goroutines/runnable:goroutines"},
	}
	metrics.Read(gauges)
	memory := gauges[0].Value.Uint64() - gauges[1].Value.Uint64()
	alone := gauges[2].Value.Uint64()+gauges[3].Value.Uint64() <= 1

	w.mu.Lock()
	if alone {
		w.idle += tick
	}
	switch {
	case memory > MaxMemory:
		return Overfull
	case !w.running || w.charge() <= limit:
		w.mu.Unlock()
		return ""
	case w.idle > limit*3/4:
		return Blocked
	}
	return Overtime
}

// sampleStacks looks several times, which tells a search that moves from a loop that does not.
func sampleStacks(kind string) []string {
	samples := make([]string, 8)
	if kind == Overfull {
		samples = samples[:1] // each further moment costs memory
	}
	buf := make([]byte, 64<<10)
	for i := range samples {
		time.Sleep(time.Duration(i) * time.Millisecond)
		samples[i] = strconv.Quote(string(buf[:runtime.Stack(buf, true)]))
	}
	return samples
}
