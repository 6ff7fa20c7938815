package edit

import (
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/judge/value"
)

const followCall = ".follow"

// A Run is what a candidate did on one case.
type Run struct {
	Ending  trial.Ending
	Steps   int
	Got     value.Value
	Moments []trial.Moment
}

// Follow runs candidates on the first case, and keeps at most so many moments of each.
// It returns fewer runs if they take more than total steps, and none if one ends the worker.
func (b *Bench) Follow(candidates []trial.Candidate, moments, total int) (runs []Run) {
	reply, _ := b.call(followCall, candidates, value.Int(moments), value.Int(total))
	for _, result := range reply.Value.Items() {
		r := value.Value(result.Text()).Items()
		run := Run{Ending: trial.Ending(r[0].Int()), Steps: r[1].Int(), Got: value.Value(r[2].Text())}
		for _, m := range r[3].Items() {
			run.Moments = append(run.Moments, trial.MomentOf(m))
		}
		runs, b.Spent = append(runs, run), b.Spent+run.Steps+trial.CallCost
	}
	return runs
}
