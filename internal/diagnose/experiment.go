package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
)

const (
	// maxRepairs and repairLimit keep a diagnosis short: each repair is compiled, and may run away.
	maxRepairs  = 16
	repairLimit = 150 * time.Millisecond
	// confirmingCalls is the model's largest search among the cases that confirm a repair.
	confirmingCalls = 20_000
)

// experiments proposes repairs, in the order in which their causes are preferred.
// Aliasing comes before undoing, as putting a shared array back can hide it.
var experiments = []func(*inquiry) []repair{staleRepairs, aliasRepairs, emptyCopyRepairs, lostRepairs, undoneRepairs, undoRepairs}

// A repair is a guess at the cause, as edits that would mend it and nothing else.
type repair struct {
	edits []source.Edit
	// finding is called if the repair works, with what its probes noted on the failing case.
	// It returns false if those notes do not bear the cause out.
	finding func(notes []string) (Finding, bool)
}

// experiment returns the finding of the first repair with which the solution passes.
func (q *inquiry) experiment() (Finding, bool) {
	repairs, pkgs := q.repairs()
	if repairs == nil {
		return Finding{}, false
	}
	binary, err := q.Tools.Worker(q.ctx, append(pkgs, q.packages[1:]...)...)
	if err != nil {
		return Finding{}, false
	}
	defer binary.Remove()
	for i, r := range repairs {
		if notes, ok := q.passes(binary, repairName(i)); ok {
			if finding, ok := r.finding(notes); ok {
				return finding, true
			}
		}
	}
	return Finding{}, false
}

func repairName(i int) string { return fmt.Sprint("repair", i) }

// repairs returns those that are valid Go, each with its own copy of the solution's package.
func (q *inquiry) repairs() (repairs []repair, pkgs []build.Package) {
	plain := q.packages[0]
	for _, propose := range experiments {
		for _, r := range propose(q) {
			if len(repairs) == maxRepairs {
				return repairs, pkgs
			}
			files := q.code.Apply(r.edits)
			if code, err := source.Parse(files, q.importer); err != nil || len(code.Errors) > 0 {
				continue
			}
			name := repairName(len(repairs))
			pkgs = append(pkgs, build.Package{Path: "kata.local/" + name, Files: files, Serve: map[string]string{name: plain.Serve[judge.SolveFunc]}})
			repairs = append(repairs, r)
		}
	}
	return repairs, pkgs
}

// passes judges a repair on the failing case and then, as one input can come right by chance, on the suite.
func (q *inquiry) passes(binary *build.Binary, name string) (notes []string, ok bool) {
	limit := max(repairLimit, 4*q.Failure.Reply.Took)
	worker := judge.NewProcess(q.ctx, binary.Path, limit)
	defer worker.Close()
	session := judge.Session{Rules: q.rules, Caller: worker, Limit: limit, Func: name}
	right := func(cases []judge.Case) bool {
		return !slices.ContainsFunc(cases, func(c judge.Case) bool {
			failure, err := session.Try(c)
			return failure != nil || err != nil
		})
	}
	if !right(q.Failure.After) {
		return nil, false
	}
	reply, err := worker.Call(name, q.rules.Arguments(q.Failure.Case.Args)...)
	if err != nil {
		return nil, false
	}
	if failure, err := session.Verdict(q.Failure.Case, reply); failure != nil || err != nil {
		return nil, false
	}
	return reply.Notes, right(slices.DeleteFunc(slices.Clone(q.Cases), func(c judge.Case) bool { return c.Calls > confirmingCalls }))
}
