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
	// batchSize is large, as only the candidates of one request can share a run.
	batchSize = narrowing * narrowing
	// narrowing is how much smaller the requests get, while they look for a candidate that ends the worker.
	narrowing = 128
	// batchSteps keeps a request far inside the worker's time limit.
	batchSteps = 10_000_000
	// deathWork is what it takes, in steps, to find the candidate that ends a worker at once, as by making a huge table.
	deathWork = 2_000_000
	// StallWork is what a run counts for, in steps, if it uses up the time limit.
	StallWork = 30_000_000
)

// A Bench drives the trial.Bench of one switched package. It is for one goroutine.
type Bench struct {
	Worker judge.Caller
	Name   string // as given to List.Package
	Rules  judge.Rules
	// Decisive, if set, tells the cases on which Screen does not forgive a call that runs out of steps.
	Decisive func(judge.Case) bool
	Spent    int // by all that has run: its steps, and what its other work is worth in steps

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
func (b *Bench) Use(cases []judge.Case, steps func(i int) int) { b.UseLed(0, cases, steps) }

// UseLed is Use, where Screen always begins with so many of the first cases.
func (b *Bench) UseLed(leading int, cases []judge.Case, steps func(i int) int) {
	var args, wants, limits []value.Value
	for i, c := range cases {
		// No search is deeper than it is large, and few are deeper than their input is long.
		depth := 100 + 2*len(c.Args) + min(c.Calls, len(c.Want))
		open := b.Rules.Compare == judge.AnyValid && !b.Rules.Nothing(c.Args, c.Want)
		args = append(args, value.String(string(value.List(b.Rules.Arguments(c.Args)...))))
		wants, limits = append(wants, value.String(string(c.Want))), append(limits, numbers(steps(i), depth, trial.Bit(open), trial.Bit(b.Decisive != nil && b.Decisive(c))))
	}
	b.cases, b.load, b.lost = cases, []value.Value{value.List(args...), value.List(wants...), value.List(limits...), value.Int(leading)}, true
}

// Screen returns for each candidate the first case that fails it, as far as effort steps
// reach. It forgives so many calls that run out of steps. After total steps it tries no more.
func (b *Bench) Screen(candidates []trial.Candidate, effort, forgiven, total int) ([]Outcome, error) {
	return tryEach(b, screenCall, candidates, total, func(r []value.Value) Outcome {
		if r == nil {
			return Outcome{Ending: trial.TooLong}
		}
		o := Outcome{Ending: trial.Ending(r[0].Int()), Steps: r[2].Int()}
		if o.Ending != trial.Right {
			o.Case = b.cases[r[1].Int()]
		}
		return o
	}, value.Int(effort), value.Int(forgiven))
}

// Survey returns how a candidate does on every case.
func (b *Bench) Survey(c trial.Candidate) ([]Outcome, error) {
	rows, err := b.Surveys([]trial.Candidate{c}, batchSteps)
	if err != nil {
		return b.row(nil), err
	}
	return rows[0], nil
}

// Surveys is Survey for many candidates. After total steps it tries no more.
func (b *Bench) Surveys(candidates []trial.Candidate, total int) ([][]Outcome, error) {
	return tryEach(b, surveyCall, candidates, total, b.row)
}

func (b *Bench) row(r []value.Value) []Outcome {
	outcomes := make([]Outcome, len(b.cases))
	for i, c := range b.cases {
		if outcomes[i] = (Outcome{Ending: trial.Crashed, Case: c}); r != nil {
			outcomes[i] = Outcome{trial.Ending(r[3*i].Int()), c, r[3*i+1].Int(), r[3*i+2].Int()}
		}
	}
	return outcomes
}

// tryEach returns the results of as many of the first candidates as total steps reach.
// It has decode make one of nil for a candidate that ends the worker.
func tryEach[R any](b *Bench, name string, candidates []trial.Candidate, total int, decode func([]value.Value) R, more ...value.Value) ([]R, error) {
	results, pending := make([]*R, len(candidates)), make([]int, len(candidates))
	for i := range pending {
		pending[i] = i
	}
	size, suspects := batchSize, 0 // the candidates before that index may end the worker
	for end := b.Spent + total; len(pending) > 0 && b.Spent < end; {
		if pending[0] >= suspects {
			size = batchSize
		}
		sent := pending[:min(len(pending), size)]
		batch := make([]trial.Candidate, len(sent))
		for i, at := range sent {
			batch[i] = candidates[at]
		}
		reply, err := b.call(name, batch, append([]value.Value{value.Int(min(batchSteps, end-b.Spent))}, more...)...)
		if reply.Stalled() { // steps miss what a library does, and the wait counts though no candidate is found out
			b.Spent += StallWork
		}
		switch {
		case err != nil:
			return nil, err
		case reply.OK():
		case len(sent) > 1:
			size, suspects = max(1, len(sent)/narrowing), sent[len(sent)-1]+1
		default:
			results[sent[0]], suspects, b.Spent = new(decode(nil)), 0, b.Spent+deathWork
		}
		for _, class := range reply.Value.Items() {
			parts := class.Items()
			result := decode(parts[trial.Result].Items())
			for _, i := range parts[trial.Sharers].Items() {
				results[sent[i.Int()]] = &result
			}
			b.Spent += parts[trial.Work].Items()[0].Int()
		}
		left := slices.DeleteFunc(slices.Clone(sent), func(i int) bool { return results[i] != nil })
		pending = pending[len(sent)-len(left):]
		copy(pending, left)
	}
	if len(pending) > 0 {
		results = results[:pending[0]]
	}
	first := make([]R, len(results))
	for i, r := range results {
		first[i] = *r
	}
	return first, nil
}

// call's reply is not OK if a candidate ended the worker, as by filling its memory.
func (b *Bench) call(name string, candidates []trial.Candidate, more ...value.Value) (judge.Reply, error) {
	if b.lost {
		if reply, err := b.Worker.Call(b.Name+loadCall, b.load...); err != nil {
			return reply, err
		} else if !reply.OK() {
			return reply, errors.New("the switched solution does not start")
		}
	}
	encoded := make([]value.Value, len(candidates))
	for i, c := range candidates {
		encoded[i] = numbers(c.Numbers()...)
	}
	reply, err := b.Worker.Call(b.Name+name, slices.Insert(more, 0, value.List(encoded...))...)
	b.lost = !reply.OK()
	return reply, err
}

func numbers(all ...int) value.Value {
	items := make([]value.Value, len(all))
	for i, n := range all {
		items[i] = value.Int(n)
	}
	return value.List(items...)
}
