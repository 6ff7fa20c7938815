package diagnose

import (
	"fmt"
	"slices"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/build"
)

// These keep a diagnosis short: each guess is compiled, and may run away.
// They count steps, so a busy machine changes no finding.
const (
	maxGuesses  = 20
	maxPerCause = 12

	leastSteps      = 20_000    // that a guess may take on a case
	stepsPerCall    = 200       // more, for each call of the model
	mostSteps       = 2_000_000 // on one case
	confirmingSteps = 300_000   // after which no further case is begun
	benchSteps      = 4_000_000 // after which no further guess is begun

	// confirmingCalls is the size of the model's searches, in all, on the cases that confirm a guess.
	confirmingCalls = 8_000
	minConfirming   = 30 // cases, however slow the guess
	batchSize       = 30 // cases that a worker is given at once
)

// experiments proposes repairs, in the order in which their causes are preferred.
// A single answer that is kept without a copy does no harm until it is undone, so that comes before aliasing.
// Aliasing comes before a missing undo, as putting a shared array back can hide it.
var experiments = []func(*inquiry) []guess{undoneRepairs, aliasRepairs, emptyCopyRepairs, lostRepairs, undoRepairs}

// A guess is a cause, as edits that would mend it and nothing else.
type guess struct {
	script *instrument.Script
	// finding is called if the repair works, and its probes noted at least so much on the failing case as to bear the cause out.
	finding    func(seen []probe.Note) Finding
	leastNotes int
	// foil, if not "", names a function of the repaired package that turns the repair into one for
	// a fault with no deep cause. If that works too, the fault is such a one and the experiments end.
	foil string
	// witness, if not nil, has probes that mend nothing. Its notes stand in for those of script.
	witness *instrument.Script
}

// What the experiments' package serves for each guess, after its number.
const (
	guessFunc   = "guess"
	foilFunc    = "foil"
	witnessFunc = "witness"
)

// controlFunc is the solution as it was written, among the copies.
const controlFunc = "control"

func served(kind string, i int) string { return fmt.Sprint(kind, i) }

// guesses returns those that are valid Go, and the package that serves them all.
func (q *inquiry) guesses() (guesses []guess, pkgs []build.Package) {
	proposers := experiments
	if q.Failure.Cause == judge.StaleState { // the judge's own experiment has shown it; only its variable is open
		proposers = []func(*inquiry) []guess{staleRepairs}
	}
	all, entry := newCopies(q.importer), q.rules.Func
	for _, propose := range proposers {
		limit := min(len(guesses)+maxPerCause, maxGuesses)
		for _, g := range propose(q) {
			i := len(guesses)
			if i == limit {
				break
			}
			serve := map[string]string{served(guessFunc, i): entry}
			if g.foil != "" {
				serve[served(foilFunc, i)] = g.foil
			}
			if (g.witness == nil || all.add(g.witness.Files(), map[string]string{served(witnessFunc, i): entry})) && all.add(g.script.Files(), serve) {
				guesses = append(guesses, g)
			}
		}
	}
	if guesses == nil || !all.add(q.code.Files, map[string]string{controlFunc: entry}) {
		return nil, nil
	}
	return guesses, []build.Package{all.whole()}
}

// A bench runs the guesses.
type bench struct {
	*inquiry
	binary *build.Binary
	spent  int // steps
}

// experiment returns the finding of the first guess with which the solution passes, and its proof or nil.
func (q *inquiry) experiment(binary *build.Binary, guesses []guess) (Finding, *proof) {
	b := &bench{inquiry: q, binary: binary}
	for i, g := range guesses {
		if b.spent >= benchSteps {
			break
		}
		notes, proof := b.passes(served(guessFunc, i), "")
		if proof == nil {
			continue
		}
		if g.witness != nil {
			notes, _ = b.onFailure(served(witnessFunc, i), "")
		}
		if len(notes) < g.leastNotes {
			continue
		}
		if !b.decisive(i, g, proof) {
			break
		}
		return g.finding(notes), proof
	}
	if q.Failure.Cause == judge.StaleState {
		return b.partly(guesses)
	}
	return Finding{}, nil
}

// partly returns the finding of the first guess that puts the failing case right, and leaves another wrong.
// That proves no cause, but will do to place one that the judge has shown.
func (b *bench) partly(guesses []guess) (Finding, *proof) {
	if _, byChance := b.onFailure(controlFunc, ""); byChance {
		return Finding{}, nil
	}
	for i, g := range guesses {
		if notes, ok := b.onFailure(served(guessFunc, i), ""); ok {
			p := &proof{bench: b, name: served(guessFunc, i), passed: []judge.Case{b.Failure.Case}}
			if p.extend(); p.failed != nil {
				return g.finding(notes), p
			}
		}
	}
	return Finding{}, nil
}

// decisive reports whether it is to the i-th guess's credit that it passes. The solution
// itself may pass here, if it fails by chance, by a narrow time limit or only after a large case.
func (b *bench) decisive(i int, g guess, own *proof) bool {
	if _, control := b.passes(controlFunc, ""); control != nil || g.foil == "" {
		return control == nil
	}
	_, foil := b.passes(served(guessFunc, i), served(foilFunc, i))
	return foil == nil || foil.outgrown && len(foil.passed) < len(own.passed) // it fell behind the guess
}

// onFailure judges a function on the failing case, and returns what its probes noted there.
func (b *bench) onFailure(name, setup string) (seen []probe.Note, ok bool) {
	cases := append(slices.Clone(b.Failure.After), b.Failure.Case)
	r := b.judge(name, setup, cases, len(cases))
	seen, err := probe.Decode(r.notes)
	return seen, err == nil && r.passed == len(cases)
}

// passes judges a function on the failing case and then, as one input can come right by chance, on the suite.
// setup, if not "", is called first in each worker.
func (b *bench) passes(name, setup string) ([]probe.Note, *proof) {
	seen, ok := b.onFailure(name, setup)
	if !ok {
		return nil, nil
	}
	cases := b.confirming()
	r := b.judge(name, setup, slices.Concat(cases, judge.Again(cases)), minConfirming)
	// A right search may be too slow for the larger cases, which then say nothing either way.
	if r.failed && !(r.outgrown && r.passed >= min(minConfirming, len(cases)*3/4)) {
		return nil, nil
	}
	return seen, &proof{bench: b, name: name, outgrown: r.failed, passed: append(cases[:min(r.passed, len(cases))], b.Failure.Case)}
}

// confirming returns the cheapest cases, in the suite's order.
func (b *bench) confirming() []judge.Case {
	var costs []int
	for _, c := range b.Cases {
		costs = append(costs, c.Calls)
	}
	slices.Sort(costs)
	dearest, total := 0, 0
	for i, cost := range costs {
		if total += cost; total <= confirmingCalls || i <= len(costs)/2 {
			dearest = cost
		}
	}
	return slices.DeleteFunc(slices.Clone(b.Cases), func(c judge.Case) bool { return c.Calls > dearest })
}

// A run is how a function did on a row of cases.
type run struct {
	passed   int
	failed   bool     // on the case after those
	outgrown bool     // by running out of steps
	wrong    bool     // by its answer
	notes    []string // from the latest call
}

// judge runs cases in a fresh worker until one fails.
// It stops early if it has run atLeast cases and they have taken confirmingSteps in all.
func (b *bench) judge(name, setup string, cases []judge.Case, atLeast int) (r run) {
	process := judge.NewProcess(b.ctx, b.binary.Path, repair.HangLimit)
	defer process.Close()
	if setup != "" {
		if reply, err := process.Call(setup); err != nil || !reply.OK() {
			return run{failed: true}
		}
	}
	session := judge.Session{Rules: b.rules, Caller: process, Limit: repair.HangLimit}
	end := b.spent + confirmingSteps
	for batch := range slices.Chunk(cases, batchSize) {
		calls, err := b.callAll(process, name, batch)
		if err != nil {
			return run{failed: true}
		}
		for i, call := range calls {
			if r.passed >= atLeast && b.spent >= end {
				return r
			}
			b.spent += call.steps
			r.notes, r.outgrown = call.Notes, call.steps > allowance(batch[i])
			if failure, err := session.Verdict(batch[i], call.Reply); failure != nil || err != nil || r.outgrown {
				r.failed, r.wrong = true, failure != nil && failure.Got != "" && !r.outgrown
				return r
			}
			r.passed++
		}
	}
	return r
}

func allowance(c judge.Case) int {
	return min(leastSteps+stepsPerCall*max(c.Calls, len(c.Want), c.Count), mostSteps)
}

// A counted reply comes with the steps of its call.
type counted struct {
	judge.Reply
	steps int
}

// callAll makes a call for each case, within its allowance, up to the first that does not return.
func (b *bench) callAll(process *judge.Process, name string, cases []judge.Case) (calls []counted, _ error) {
	var requests []judge.Request
	for _, c := range cases {
		requests = append(requests, allowing(allowance(c)), judge.Request{Func: name, Args: b.rules.Arguments(c.Args)})
	}
	answered := 0
	for reply, err := range process.CallAll(append(requests, allowing(0))) {
		switch answered++; {
		case err != nil:
			return nil, err
		case answered%2 == 0:
			calls = append(calls, counted{reply, allowance(cases[len(calls)])})
			if !reply.OK() && reply.Kind != worker.Panicked {
				return calls, nil // it ended the worker, and the count with it
			}
		case calls != nil: // each allowance tells what was left of the one before
			last := &calls[len(calls)-1]
			if last.steps -= reply.Value.Int(); !last.OK() {
				return calls, nil
			}
		}
	}
	return calls, nil
}

func allowing(steps int) judge.Request {
	return judge.Request{Func: allowFunc, Args: []value.Value{value.Int(steps)}}
}
