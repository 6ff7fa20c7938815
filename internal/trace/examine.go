package trace

import (
	"context"
	"slices"
	"time"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// ExamineLimit is the time after which Examine cuts a call short.
const ExamineLimit = 300 * time.Millisecond

// A Lap is a loop's report of its longest run so far. One with the Turns of the one before is the first of a new run.
type Lap struct {
	Loop     int // an index into the search's Loops
	Turns    int
	Operands value.Value // an object: both sides of each of the loop's Tests
	Final    bool        // the run came to an end with no further report
}

func (t *Trace) endLap(loop int) {
	for i, lap := range slices.Backward(t.Laps) {
		if lap.Loop == loop {
			t.Laps[i].Final = true
			return
		}
	}
}

// Examine is Learner for a diagnosis. It is brief, takes a solution with no
// recursion too, and fills in Laps and the events' From.
func Examine(ctx context.Context, tools *build.Toolchain, s *spec.Spec, files []source.File, args value.Value) (*Trace, error) {
	l, err := load(ctx, tools, s, files)
	if err != nil {
		return nil, err
	}
	return l.run(ctx, l.search.Examined(), ExamineLimit, args, DefaultLimits)
}
