package repair

import (
	"bytes"
	"context"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file mends a second mistake after an edit that has no switch, and so cannot be paired in the one build.

// buildWork is what it takes, in steps, to list and build the edits of a solution.
const buildWork = 10_000_000

// A begun repair has put the failing case right, and fails another.
type begun struct {
	Repair
	failure *judge.Failure
}

// begin keeps the first repair that is worth going on from. It must move no line, as those of the next edit are reported.
func (s *Search) begin(r Repair, f *judge.Failure) {
	sameLines := func(a, b source.File) bool {
		return bytes.Count(a.Data, []byte("\n")) == bytes.Count(b.Data, []byte("\n"))
	}
	cured := f.Case.Args != s.Failure.Case.Args && f.Case.Want != "" && !f.Reply.Stalled()
	if s.begun == nil && cured && !r.Mend[0].Switched() && slices.EqualFunc(r.Files, s.Files, sameLines) {
		s.begun = &begun{r, f}
	}
}

// goOn searches the files of the begun repair for one more edit, with the work that is left.
func (s *Search) goOn(ctx context.Context) ([]Repair, error) {
	if s.begun == nil {
		return nil, nil
	}
	rest := s.Subject
	rest.Files, rest.Failure = s.begun.Files, s.begun.failure
	next, err := New(ctx, rest)
	if err != nil {
		return nil, err
	}
	binary, err := s.Tools.Worker(ctx, next.Packages()...)
	if err != nil {
		return nil, err
	}
	defer binary.Remove()
	next.Bench.Worker, next.Bench.Spent = judge.NewProcess(ctx, binary.Path, HangLimit), s.Bench.Spent+buildWork
	defer next.Bench.Worker.Close()
	ofOne, _, _ := next.stages(ctx)
	repairs, err := next.first(ofOne)
	if s.Bench.Spent = next.Bench.Spent; repairs == nil {
		return nil, err
	}
	second := edit.Joined(repairs[0].Mend).Moved(func(pos token.Pos) token.Pos {
		file := s.Code.Fset.File(s.Code.Syntax[next.Code.FileOf(pos)].Pos())
		return file.LineStart(next.Code.Fset.PositionFor(pos, false).Line)
	})
	return []Repair{{Mend{s.begun.Mend[0], second}, repairs[0].Files}}, nil
}
