package trial

import (
	"math"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// A step that copies an ever longer slice costs as much as thousands of others.
// So a call that allocates more than a search could, in one stretch of steps, has used them all.
const (
	stretch         = 1 << 9
	bytesPerStretch = 2 << 20
	bytesAtFirst    = 16 << 20 // in the first stretch, where tables are made
)

// What allocation costs, in steps.
const (
	stepsPerObject = 2
	bytesPerStep   = 64
	mostPerStep    = 40
)

var (
	heap = []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/allocs:objects"}, {Name: "/gc/heap/tiny/allocs:objects"}}
	// mostBytes is how many the process may have allocated by the end of the running stretch.
	mostBytes uint64 = math.MaxUint64
)

func allocated() (bytes uint64) {
	metrics.Read(heap)
	return heap[0].Value.Uint64()
}

// charged is what allocationWork has counted so far.
var charged int

// allocationWork returns what allocation has cost since it was last called, by a run of so many steps.
// Huge blocks that nothing touches cost little time, so it has a ceiling.
func allocationWork(steps int) int {
	before := charged
	charged = int(allocated()/bytesPerStep + stepsPerObject*(heap[1].Value.Uint64()+heap[2].Value.Uint64()))
	return min(charged-before, bytesAtFirst/bytesPerStep+mostPerStep*steps)
}

// A slice that doubles at each step fills the memory long before its stretch ends. The alarm
// has the heap looked at early, which only brings forward what the end would find.
// Only a step sets it again, so it does not wake an idle worker.
var (
	alarm atomic.Bool
	clock = time.AfterFunc(alarmDelay, func() { alarm.Store(true) })
)

const alarmDelay = 4 * time.Millisecond

// inspectHeap takes a hoarding call's steps away.
func inspectHeap() {
	if alarm.Swap(false) {
		clock.Reset(alarmDelay)
	}
	switch bytes := allocated(); {
	case bytes > mostBytes:
		stepsLeft = -1
	case stepsLeft%stretch == 0 && stepsAllowed-stepsLeft >= stretch && stepsAllowed < math.MaxInt:
		mostBytes = bytes + bytesPerStretch
	}
}
