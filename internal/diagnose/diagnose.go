// Package diagnose says why a solution fails, and on which line. It never changes a verdict.
//
// A deep cause is named only on the evidence of an experiment: a repair that
// stands for that cause is made to a copy of the solution, and the copy passes.
// How the code looks only suggests which repairs to try. Each cause has a file.
package diagnose

import (
	"context"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Subject is a solution that has failed.
type Subject = repair.Subject

// A Finding explains a failure without handing over the solution.
type Finding struct {
	Cause    judge.Cause
	At       judge.Place // the statement to change, or where the missing one belongs; zero if unknown
	Variable string      // the one at fault, if there is one
	Remark   string      // a few words on the line itself
	Notes    []string    // the evidence, a sentence or a row each
	Repair   *judge.Repair
	Lead     bool        // no repair bears At out: an experiment only points there
	Wasteful value.Value // for a slow search: a small input on which Repair saves work, or ""

	tried    string   // what the experiment changed, as "With seen restored"
	caveat   string   // on making that change by hand at At
	widely   bool     // it made that change in several places, of which At is only the first to show something
	restored []string // the variables that it put back, for a missing undo
	remarks  []string // on each of those
}

// An inquiry is a diagnosis under way.
type inquiry struct {
	Subject
	ctx      context.Context
	rules    judge.Rules
	packages []build.Package // the solution's, then the validator's if there is one
	importer types.Importer  // for the experiments alone, as it is for one goroutine
	code     *source.Package
	search   *instrument.Search
	symptom  func() Finding // replayed, once
}

// Run explains a failure on one of cases. Where it can learn nothing more, the finding repeats the judge's.
func (d *Diagnosis) Run(cases []judge.Case, failure *judge.Failure) Finding {
	go d.Prepare()
	ctx, s := d.ctx, d.subject
	s.Cases, s.Failure = cases, failure
	q, ok := open(ctx, s)
	if !ok {
		return asJudged(failure)
	}
	// A few tracebacks can make a slow search look stuck, and the two are mended in different ways.
	if failure.Cause == judge.EndlessLoop && !failure.Case.Tiny() && q.symptom().Cause == judge.TooSlow {
		q.Failure = new(*failure)
		q.Failure.Cause = judge.TooSlow
	}
	f, proof, found := d.investigate(q)
	if proof != nil && !found.memo.explains(f, proof) {
		return found.settle(f, proof)
	}
	if found.memo != nil {
		f = found.memoFinding()
	}
	if edit.UsesChannels(q.code) && !d.CauseOnly {
		f.Notes = append(f.Notes, "Kata does not search for a repair in code that uses channels.")
	} else if !found.ran && !d.CauseOnly {
		f.Notes = append(f.Notes, "Kata could not search this code for a repair.")
	}
	if len(found.repairs) == 0 {
		if f = found.observed(q.withLeak(f)); d.CauseOnly {
			return f
		}
		if f.At.Line == 0 {
			f = q.astray(f)
		}
		return q.withUnset(f)
	}
	if f.Repair, f.Lead = found.proof(0), false; !found.guilty(0).SameLine(f.At) {
		f.At, f.Remark = found.guilty(0), ""
	}
	if mend := found.repairs[0].Mend; found.memo == nil && slices.ContainsFunc(mend, found.switchesOffMemo) {
		f.Notes = append(f.Notes, memoless)
	}
	if found.Waste != nil {
		f = found.wasteful(f)
	}
	return found.observed(f)
}

func asJudged(f *judge.Failure) Finding { return Finding{Cause: f.Cause, At: f.At} }

func open(ctx context.Context, s Subject) (*inquiry, bool) {
	if s.Failure.Case.Args == "" {
		return nil, false // it failed before any call
	}
	q := &inquiry{Subject: s, ctx: ctx, rules: s.Spec.Rules()}
	var err error
	if q.importer, err = s.Tools.Importer(ctx); err != nil {
		return nil, false
	}
	if q.packages, q.code, err = solution.Load(s.Spec, s.Files, q.importer); err != nil {
		return nil, false
	}
	q.search = instrument.Analyze(q.code, q.rules)
	q.symptom = sync.OnceValue(q.replayed)
	return q, true
}

// place returns the line that pos is on.
func (q *inquiry) place(pos token.Pos) judge.Place {
	at := q.code.Fset.Position(pos)
	return judge.Place{File: at.Filename, Line: at.Line}
}
