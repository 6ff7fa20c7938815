package probe

import (
	"math"

	"github.com/kata/kata/internal/judge/worker"
)

// A Limit is a reason for a cut.
type Limit string

// The limits. Nothing is recorded after a cut for events or bytes.
const (
	LimitDepth  Limit = "depth"
	LimitNodes  Limit = "nodes"
	LimitStreak Limit = "streak" // MostStreak
	LimitEvents Limit = "events" // MostEvents
	LimitBytes  Limit = "bytes"  // MostBytes
)

const (
	// MostStreak bounds the skips and answers in a row, which an endless loop makes without end.
	MostStreak = 1000
	// MostBytes bounds the notes, and leaves room for the result in what a parent will read.
	MostBytes = worker.MaxMemory * 3 / 4
)

// MostEvents bounds a trace whose nodes are few but busy.
func MostEvents(nodes int) int {
	const perNode = 30
	return min(nodes, math.MaxInt/perNode) * perNode
}

var (
	maxDepth, nodesLeft, eventsLeft, bytesLeft int

	streak int   // skips and answers since the last call or return in the trace
	cut    Limit // of the last event, if it was a cut
	full   bool  // a call has been left out for want of nodes
)

// Start sets the limits of the trace. With no nodes, calls and answers are only counted.
func Start(depth, nodes int) {
	maxDepth, nodesLeft, eventsLeft, bytesLeft = depth, nodes, MostEvents(nodes), MostBytes
	streak, cut, full = 0, "", false
	calls, answers, nextCount = 0, 0, 256
}

// extendStreak counts a skip or an answer, and reports whether it is to be shown.
func extendStreak(at Site) bool {
	if streak++; streak == MostStreak+1 {
		markCut(at, LimitStreak)
	}
	return streak <= MostStreak
}

// spend accounts for an event that was sent, and ends the trace if it was the last that fits.
func spend(at Site, bytes int) {
	eventsLeft, bytesLeft = eventsLeft-1, bytesLeft-bytes
	switch {
	case eventsLeft == 0:
		markCut(at, LimitEvents)
	case bytesLeft <= 0:
		eventsLeft = 0
		markCut(at, LimitBytes)
	}
}

func markCut(at Site, limit Limit) {
	closeUnwound()
	if cut != limit {
		Note{Event: Event{Kind: KindCut, Depth: max(depth-1, 0), File: at.File, Line: at.Line, Limit: limit}}.send()
	}
	cut = limit
}
