package repair

import (
	"context"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
)

// This file mends a second mistake where the first edit cannot be paired in the one build: it has no switch,
// or its switch takes the place of a whole block. The search then starts again from the files as that edit leaves them.

// buildWork is what it takes, in steps, to list and build the edits of a solution.
const buildWork = 10_000_000

// A begun repair is one edit with which the plain files still fail.
type begun struct {
	Repair
	failure *judge.Failure
}

// begin keeps a repair that has failed, if it is worth going on from.
func (s *Search) begin(r Repair, f *judge.Failure) {
	e, b := r.Mend[0], begun{r, f}
	if len(r.Mend) > 1 || e.Switched() && !e.HidesOthers() || f.Case.Want == "" || f.Reply.Stalled() {
		return
	}
	if s.isCure(b) || e.Switched() || e.Fact != "" && e.Cost <= edit.Slip {
		s.begun = append(s.begun, b)
	}
}

// isCure reports whether b has put the failing case right.
func (s *Search) isCure(b begun) bool { return b.failure.Case.Args != s.Failure.Case.Args }

// goOn looks for one more edit after the likeliest of the begun repairs.
func (s *Search) goOn(ctx context.Context) (repairs []Repair, err error) {
	const most = 2
	if e, ok := s.likeliestHiding(); ok {
		repairs, err = s.confirm(ctx, []Mend{{e}}, 1) // which begins a repair
	}
	slices.SortStableFunc(s.begun, func(a, b begun) int { return trial.Bit(s.isCure(b)) - trial.Bit(s.isCure(a)) })
	for _, b := range s.begun[:min(len(s.begun), most)] {
		if repairs == nil && err == nil && s.Bench.Spent+buildWork < mostWork {
			repairs, err = s.after(ctx, b)
		}
	}
	return repairs, err
}

// likeliestHiding returns an edit of a whole block that comes closest, or else one that a rule of Go explains and that makes some difference.
func (s *Search) likeliestHiding() (_ edit.Edit, ok bool) {
	if len(s.closer) > 0 && s.closer[0].HidesOthers() {
		return s.closer[0].Edit, true
	}
	for _, e := range s.graded {
		if e.acts && e.Slight() && e.Fact != "" && e.HidesOthers() {
			return e.Edit, true
		}
	}
	return edit.Edit{}, false
}

// after searches the files of b, with the work that is left.
func (s *Search) after(ctx context.Context, b begun) ([]Repair, error) {
	rest := s.Subject
	rest.Files, rest.Failure = b.Files, b.failure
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
		i := next.Code.FileOf(pos)
		line := lineBefore(s.Code.Files[i].Data, next.Code.Files[i].Data, next.Code.Fset.PositionFor(pos, false).Line)
		file := s.Code.Fset.File(s.Code.Syntax[i].Pos())
		return file.LineStart(min(line, file.LineCount()))
	})
	return []Repair{{Mend{b.Mend[0], second}, repairs[0].Files}}, nil
}

// lineBefore returns the number that a line of after had before a change. Lines are known by their text, if the change
// leaves as many of that text. Any other is counted on from the known line above it, but stays above the known line below.
func lineBefore(before, after []byte, line int) int {
	_, was := linesOf(before)
	lines, is := linesOf(after)
	counted := line
	for i, text := range lines {
		if len(was[text]) != len(is[text]) {
			continue
		}
		old := was[text][slices.Index(is[text], i+1)]
		if i >= line {
			return max(1, min(counted, old-1))
		}
		if counted = old + line - (i + 1); i+1 == line {
			break
		}
	}
	return counted
}

// linesOf returns the lines of a file without their indentation, and the numbers at which each stands.
func linesOf(file []byte) (lines []string, numbers map[string][]int) {
	numbers = map[string][]int{}
	for line := range strings.Lines(string(file)) {
		line = strings.TrimSpace(line)
		lines, numbers[line] = append(lines, line), append(numbers[line], len(lines)+1)
	}
	return lines, numbers
}
