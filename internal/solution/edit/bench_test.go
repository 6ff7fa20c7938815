package edit_test

import (
	"testing"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/solution/edit"
)

// A stalling worker loads its cases, and then uses up the time of every request.
type stalling struct{ stalls int }

func (w *stalling) Call(name string, _ ...value.Value) (judge.Reply, error) {
	if name == "switched.load" {
		return judge.Reply{Kind: worker.Returned}, nil
	}
	w.stalls++
	return judge.Reply{Kind: worker.Overtime}, nil
}

func (*stalling) Close() {}

func TestARequestThatStallsIsCharged(t *testing.T) {
	w := new(stalling)
	bench := edit.Bench{Worker: w, Name: "switched"}
	const total = 1_000_000
	outcomes, err := bench.Screen(make([]trial.Candidate, 1000), total, 0, total)
	if err != nil || len(outcomes) != 0 || w.stalls != 1 {
		t.Errorf("got %d outcomes after %d stalls, and %v; want none after one", len(outcomes), w.stalls, err)
	}
}
