package edit

import (
	"errors"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/judge/value"
)

// What a worker serves for each List, after its name.
const (
	loadCall   = ".load"
	screenCall = ".screen"
	surveyCall = ".survey"
)

const (
	// A request holds few enough candidates to try them again one by one, if one of them ends the worker.
	batchSize = 256
	// batchSteps keeps a request far inside the worker's time limit.
	batchSteps = 10_000_000
)

// A Bench drives the trial.Bench of one switched package. It is for one goroutine.
type Bench struct {
	Worker judge.Caller
	Name   string // as given to List.Package
	Rules  judge.Rules
	Spent  int // by all that has run: its steps and, in a Screen, what its allocation is worth in steps

	cases []judge.Case
	load  []value.Value
	lost  bool // the worker does not have the cases
}

// An Outcome is how a candidate did.
type Outcome struct {
	Ending   trial.Ending
	Case     judge.Case // on which it ended so; zero if it was Right throughout, or ended the worker
	Steps    int
	Likeness int // from a Survey: of a Wrong answer to the right one, up to trial.Alike
}

// Use replaces the cases, none of which may be a digest. steps gives the budget of each.
func (b *Bench) Use(cases []judge.Case, steps func(i int) int) {
	var args, wants, limits []value.Value
	for i, c := range cases {
		// No search is deeper than it is large, and few are deeper than their input is long.
		depth := 100 + 2*len(c.Args) + min(c.Calls, len(c.Want))
		open := b.Rules.Compare == judge.AnyValid && !b.Rules.Nothing(c.Args, c.Want)
		args = append(args, value.String(string(value.List(b.Rules.Arguments(c.Args)...))))
		wants, limits = append(wants, value.String(string(c.Want))), append(limits, numbers(steps(i), depth, trial.Bit(open)))
	}
	b.cases, b.load, b.lost = cases, []value.Value{value.List(args...), value.List(wants...), value.List(limits...)}, true
}

// Screen returns for each candidate the first case that fails it, as far as effort steps
// reach. It forgives so many calls that run out of steps. After total steps it tries no more.
func (b *Bench) Screen(candidates []trial.Candidate, effort, forgiven, total int) ([]Outcome, error) {
	var outcomes []Outcome
	for end, careful := b.Spent+total, 0; len(outcomes) < len(candidates) && b.Spent < end; {
		batch := candidates[len(outcomes):]
		if batch = batch[:min(len(batch), batchSize)]; len(outcomes) < careful {
			batch = batch[:1]
		}
		results, ok, err := b.call(screenCall, batch, value.Int(effort), value.Int(forgiven), value.Int(min(batchSteps, end-b.Spent)))
		switch {
		case err != nil:
			return nil, err
		case !ok && len(batch) > 1:
			careful = len(outcomes) + len(batch)
		case !ok:
			outcomes, careful, b.Spent = append(outcomes, Outcome{Ending: trial.TooLong}), 0, b.Spent+batchSteps
		}
		for _, result := range results {
			r := result.Items()
			o := Outcome{Ending: trial.Ending(r[0].Int()), Steps: r[2].Int()}
			if o.Ending != trial.Right {
				o.Case = b.cases[r[1].Int()]
			}
			outcomes, b.Spent = append(outcomes, o), b.Spent+r[3].Int()
		}
	}
	return outcomes, nil
}

// Survey returns how a candidate does on every case.
func (b *Bench) Survey(c trial.Candidate) ([]Outcome, error) {
	results, ok, err := b.call(surveyCall, []trial.Candidate{c})
	outcomes := make([]Outcome, len(b.cases))
	for i, c := range b.cases {
		outcomes[i] = Outcome{Ending: trial.Crashed, Case: c}
	}
	if !ok {
		b.Spent += batchSteps
		return outcomes, err
	}
	for i, result := range results[0].Items() {
		r := result.Items()
		outcomes[i].Ending, outcomes[i].Steps, outcomes[i].Likeness = trial.Ending(r[0].Int()), r[1].Int(), r[2].Int()
		b.Spent += outcomes[i].Steps + trial.CallCost
	}
	return outcomes, nil
}

// call is not ok if a candidate ended the worker, as by filling its memory.
func (b *Bench) call(name string, candidates []trial.Candidate, more ...value.Value) (results []value.Value, ok bool, err error) {
	if b.lost {
		if reply, err := b.Worker.Call(b.Name+loadCall, b.load...); err != nil {
			return nil, false, err
		} else if !reply.OK() {
			return nil, false, errors.New("the switched solution does not start")
		}
	}
	encoded := make([]value.Value, len(candidates))
	for i, c := range candidates {
		encoded[i] = numbers(c.Numbers()...)
	}
	reply, err := b.Worker.Call(b.Name+name, slices.Insert(more, 0, value.List(encoded...))...)
	b.lost = !reply.OK()
	return reply.Value.Items(), err == nil && reply.OK(), err
}

func numbers(all ...int) value.Value {
	items := make([]value.Value, len(all))
	for i, n := range all {
		items[i] = value.Int(n)
	}
	return value.List(items...)
}
