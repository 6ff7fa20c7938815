package diagnose

import (
	"context"
	"sync"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/toolchain/build"
)

// A Diagnosis is that of one solution. Its slowest part, listing and compiling
// the edits, needs no failure, and so can be done while the solution is judged.
type Diagnosis struct {
	CauseOnly bool // search for a repair only where the cause may hang on it, which is in code with a memo

	subject Subject
	ctx     context.Context
	cancel  context.CancelFunc

	once   sync.Once
	search *repair.Search // nil if there can be none
	draft  *build.Draft   // of the worker of search
}

// New returns the diagnosis of a solution, and needs no s.Cases or s.Failure yet. Close it.
func New(ctx context.Context, s Subject) *Diagnosis {
	ctx, cancel := context.WithCancel(ctx)
	return &Diagnosis{subject: s, ctx: ctx, cancel: cancel}
}

// Prepare does what can be done before the verdict, or waits for the goroutine that is doing it.
func (d *Diagnosis) Prepare() {
	d.once.Do(func() {
		defer giveUp()
		search, err := repair.New(d.ctx, d.subject)
		if err != nil || d.CauseOnly && memos(search.Code) == nil {
			return
		}
		if d.draft, err = d.subject.Tools.Compile(d.ctx, search.Packages()...); err == nil {
			d.search = search
		}
	})
}

// Close ends any work that is under way, and removes its files.
func (d *Diagnosis) Close() {
	d.cancel()
	d.once.Do(func() {}) // waits for Prepare, or forestalls it
	if d.draft != nil {
		d.draft.Remove()
	}
}

// link builds one worker for the experiments, if there are any, and for the search. It is nil if there is neither.
func (d *Diagnosis) link(q *inquiry, experiments []build.Package) (*build.Binary, error) {
	tried, err := q.Tools.Compile(q.ctx, experiments...) // while the search is still being compiled
	if err != nil {
		return nil, err
	}
	defer tried.Remove()
	if d.Prepare(); d.search != nil {
		return q.Tools.Link(q.ctx, d.draft, tried)
	} else if experiments == nil {
		return nil, nil
	}
	validator, err := q.Tools.Compile(q.ctx, q.packages[1:]...) // which the search would have brought
	if err != nil {
		return nil, err
	}
	defer validator.Remove()
	return q.Tools.Link(q.ctx, validator, tried)
}

// investigate runs the experiments and the search side by side, from one build.
// The finding is a deep cause with its proof, or else the symptom with none.
func (d *Diagnosis) investigate(q *inquiry) (f Finding, proof *proof, found search) {
	guesses, pkgs := q.guesses()
	binary, _ := d.link(q, pkgs)
	if binary == nil {
		return q.symptom(), nil, found
	}
	defer binary.Remove()
	var searching sync.WaitGroup
	experimented := make(chan struct{})
	if d.search != nil {
		searching.Go(func() {
			defer giveUp()
			found = q.searchRepair(d.search, binary, func() *Finding {
				if <-experimented; proof == nil {
					return nil
				}
				return &f
			})
		})
	}
	f, proof = q.experiment(binary, guesses)
	if close(experimented); proof == nil {
		f = q.symptom()
	}
	if searching.Wait(); proof != nil && proof.failed == nil && found.repairs == nil {
		proof.extend() // no repair may be found because there is a second mistake
	}
	return f, proof, found
}

// giveUp, deferred, keeps the verdict when the search meets code that it was not made for.
func giveUp() { _ = recover() }
