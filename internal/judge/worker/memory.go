package worker

import (
	"os"
	"runtime/metrics"
	"time"
)

// MaxMemory bounds what a worker holds.
const MaxMemory = 256 << 20

// A memoryGauge reads the process's memory without allocating any.
type memoryGauge [2]metrics.Sample

func (g *memoryGauge) read() uint64 {
	g[0].Name, g[1].Name = "/memory/classes/total:bytes", "/memory/classes/heap/released:bytes"
	metrics.Read(g[:])
	return g[0].Value.Uint64() - g[1].Value.Uint64()
}

// Settle waits while the worker holds too much. A huge table is made in less than
// a tick, so the watchdog would else end a later call for what this one took.
func Settle() {
	for memory := new(memoryGauge); memory.read() > MaxMemory; {
		time.Sleep(tick)
	}
}

// brake ends a worker whose memory outruns the watchdog's report. Reading the
// stacks must wait for the solution to pause, and one huge copy after another never does.
func brake(reporting <-chan struct{}) {
	var memory memoryGauge
	<-reporting
	for memory.read() <= 2*MaxMemory {
		time.Sleep(tick)
	}
	sending.Lock()
	frames.WriteString(Mark + Overfull + "\n")
	os.Exit(1)
}
