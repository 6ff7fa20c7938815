package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/worker"
)

// These keep a diagnosis short: each repair is compiled, and may run away.
// The limits are on a worker's own time, so a busy machine changes no finding.
const (
	maxRepairs      = 20
	maxPerCause     = 12
	repairLimit     = 150 * time.Millisecond // for the failing case, if the solution was quick on it
	confirmingLimit = 400 * time.Millisecond
	benchLimit      = 900 * time.Millisecond // after which no further repair is begun
	// confirmingCalls is the size of the model's searches, in all, on the cases that confirm a repair.
	confirmingCalls = 8_000
	minConfirming   = 30 // cases, however slow the repair
)

// experiments proposes repairs, in the order in which their causes are preferred.
// A single answer that is kept without a copy does no harm until it is undone, so that comes before aliasing.
// Aliasing comes before a missing undo, as putting a shared array back can hide it.
var experiments = []func(*inquiry) []repair{undoneRepairs, aliasRepairs, emptyCopyRepairs, lostRepairs, undoRepairs}

// A repair is a guess at the cause, as edits that would mend it and nothing else.
type repair struct {
	edits []source.Edit
	// finding is called if the repair works, with what its probes noted on the failing case.
	// It returns false if those notes do not bear the cause out.
	finding func(notes []string) (Finding, bool)
	// foil, if not "", names a function of the repaired package that turns the repair into one for
	// a fault with no deep cause. If that works too, the fault is such a one and the experiments end.
	foil string
}

// experiment returns the finding of the first repair with which the solution passes.
func (q *inquiry) experiment() (Finding, bool) {
	repairs, pkgs := q.repairs()
	if repairs == nil {
		return Finding{}, false
	}
	binary, err := q.Tools.Worker(q.ctx, append(pkgs, q.packages...)...)
	if err != nil {
		return Finding{}, false
	}
	defer binary.Remove()
	b := &bench{inquiry: q, binary: binary}
	for i, r := range repairs {
		if b.spent >= benchLimit {
			break
		}
		notes, ok := b.passes(repairName(i), "")
		if !ok {
			continue
		}
		if finding, ok := r.finding(notes); ok {
			return finding, b.decisive(i, r)
		}
	}
	return Finding{}, false
}

func repairName(i int) string { return fmt.Sprint("repair", i) }
func foilName(i int) string   { return fmt.Sprint("foil", i) }

// repairs returns those that are valid Go, each with its own copy of the solution's package.
func (q *inquiry) repairs() (repairs []repair, pkgs []build.Package) {
	proposers := experiments
	if q.Failure.Cause == judge.StaleState { // the judge's own experiment has shown it; only its variable is open
		proposers = []func(*inquiry) []repair{staleRepairs}
	}
	for _, propose := range proposers {
		limit := min(len(repairs)+maxPerCause, maxRepairs)
		for _, r := range propose(q) {
			if len(repairs) == limit {
				break
			}
			files := q.code.Apply(r.edits)
			if code, err := source.Parse(files, q.importer); err != nil || len(code.Errors) > 0 {
				continue
			}
			name := repairName(len(repairs))
			serve := map[string]string{name: q.packages[0].Serve[judge.SolveFunc]}
			if r.foil != "" {
				serve[foilName(len(repairs))] = r.foil
			}
			repairs, pkgs = append(repairs, r), append(pkgs, build.Package{Path: "kata.local/" + name, Files: files, Serve: serve})
		}
	}
	return repairs, pkgs
}

// A bench runs the repairs, which share a program with the solution as it was written.
type bench struct {
	*inquiry
	binary *build.Binary
	spent  time.Duration
}

// decisive reports whether it is to the i-th repair's credit that it passes. The solution
// itself may pass here, if it fails by chance, by a narrow time limit or only after a large case.
func (b *bench) decisive(i int, r repair) bool {
	if _, ok := b.passes(judge.SolveFunc, ""); ok || r.foil == "" {
		return !ok
	}
	_, ok := b.passes(repairName(i), foilName(i))
	return !ok
}

// passes judges a function on the failing case and then, as one input can come right by chance, on the suite.
// setup, if not "", is called first in each worker.
func (b *bench) passes(name, setup string) (notes []string, ok bool) {
	limit := min(max(repairLimit, 4*b.Failure.Reply.Took), benchLimit)
	replies, ok := b.judge(name, setup, append(slices.Clone(b.Failure.After), b.Failure.Case), len(b.Failure.After)+1, limit)
	if !ok {
		return nil, false
	}
	cases := b.confirming()
	confirmed, ok := b.judge(name, setup, slices.Concat(cases, judge.Again(cases)), minConfirming, max(limit, confirmingLimit))
	// Probes can slow a right search too much for the largest cases, which then say nothing either way.
	outgrown := len(confirmed) > len(cases)*3/4 && confirmed[len(confirmed)-1].Stalled()
	return replies[len(replies)-1].Notes, ok || outgrown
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

// judge runs cases in a fresh worker until one fails, and reports whether none did.
// It stops early if it has run atLeast cases and they have taken limit in all.
func (b *bench) judge(name, setup string, cases []judge.Case, atLeast int, limit time.Duration) (replies []judge.Reply, ok bool) {
	process := judge.NewProcess(b.ctx, b.binary.Path, limit)
	defer process.Close()
	if setup != "" {
		if reply, err := process.Call(setup); err != nil || !reply.OK() {
			return nil, false
		}
	}
	session := judge.Session{Rules: b.rules, Caller: process, Limit: limit}
	deadline := b.spent + limit
	for i, c := range cases {
		if i >= atLeast && b.spent > deadline {
			break
		}
		reply, err := process.Call(name, b.rules.Arguments(c.Args)...)
		if err != nil {
			return replies, false
		}
		replies = append(replies, reply)
		if b.spent += reply.Took; !reply.OK() && reply.Kind != worker.Panicked {
			b.spent += limit // it ran away, and could not say for how long
		}
		if failure, err := session.Verdict(c, reply); failure != nil || err != nil {
			return replies, false
		}
	}
	return replies, true
}
