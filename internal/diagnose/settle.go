package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file brings together what an experiment has shown and the repairs that the search has found.

// settle gives the finding of an experiment its repair. It prefers one at the experiment's line or in a helper
// called there, which is where the cause lies: a repair further off tends to make up for the mistake, not to mend it.
func (s search) settle(f Finding, shown *proof) Finding {
	if f.caveat != "" && (len(s.repairs) == 0 || !s.guilty(0).SameLine(f.At)) {
		f.Notes = append(f.Notes, f.caveat)
	}
	if len(s.repairs) == 0 {
		f.Notes = append(f.Notes, f.tried+", "+shown.outcome()+".")
		return f
	}
	best := s.repairs[0].Mend
	oneCopy := len(best) == 1 && best[0].Mends == judge.MissingCopy
	// One copy that does the work of the experiment's several is the finer experiment.
	if oneCopy && f.widely && !s.guilty(0).Beside(f.At) {
		return s.moved(f, 0)
	}
	// State that a sort or a Delete spoils comes right when it is put back too, but no undo was due.
	if spared := oneCopy && best[0].Cost < edit.Slip || len(best) == 1 && best[0].SparesSort(); spared && f.Cause == judge.MissingUndo {
		return s.observed(Finding{Cause: s.Failure.Cause, At: s.guilty(0), Remark: f.Remark, Repair: s.proof(0)})
	}
	beside, inHelper := s.repairAt(f)
	if inHelper && f.Cause != judge.MissingUndo {
		return s.moved(f, beside)
	}
	if fact := best[0].Fact; f.Cause == judge.MissingUndo && fact != "" { // a rule of Go tells why, wherever its line is
		beside, f.Notes = 0, append(f.Notes, fact)
	}
	f.Repair = s.proof(max(beside, 0))
	if i := slices.IndexFunc(f.restored, s.namedBy(max(beside, 0))); i > 0 { // those before it came back changed too, but do no harm
		f.Variable, f.Remark = f.restored[i], f.remarks[i]
	}
	if f.Cause == judge.MissingUndo && !s.restoring { // whose experiment shows the choice, and not which of its lines is at fault
		f.At = s.guilty(max(beside, 0))
	}
	if len(f.Repair.Changes) > 1 || beside < 0 && f.Cause != judge.MissingUndo {
		f.Notes = append(f.Notes, f.tried+", this input comes out right.")
	}
	if s.restoring && slices.ContainsFunc(f.Repair.Changes, func(c judge.Change) bool { return c.Spreads }) {
		f.Notes = append(f.Notes, "The repair saves "+prose.List(f.restored)+" first, and then puts back what it saved.")
	}
	if s.Memoless && beside < 0 {
		f.Notes = append(f.Notes, memoless)
	}
	return f
}

// namedBy returns the test of whether the ith repair brings in a variable, or the last part of one such as b.cols.
func (s search) namedBy(i int) func(variable string) bool {
	return func(variable string) bool {
		name := variable[strings.LastIndex(variable, ".")+1:]
		return slices.ContainsFunc(s.repairs[i].Mend, func(e edit.Edit) bool { return e.Adds(name) })
	}
}

// moved puts the finding of an experiment on the line of the ith repair, and keeps what was seen on its own.
func (s search) moved(f Finding, i int) Finding {
	seen := fmt.Sprintf("At line %d, %s.", f.At.Line, f.Remark)
	return s.observed(Finding{Cause: f.Cause, At: s.guilty(i), Variable: f.Variable, Notes: []string{seen}, Repair: s.proof(i)})
}

// repairAt returns the index of the best repair that is beside the line of f or in a helper that is called there, or -1.
// Such a helper is the learner's own try at the copy, the reset or the undo, so to mend it is better than to add another.
func (s search) repairAt(f Finding) (i int, inHelper bool) {
	there := f.At.SameLine
	if f.Cause == judge.MissingUndo { // whose line may be that of the recursive call
		there = f.At.Beside
	}
	helper := slices.IndexFunc(s.repairs, func(r repair.Repair) bool { return slices.ContainsFunc(s.helperCalls(r.Mend[0].Pos), there) })
	beside := slices.IndexFunc(s.repairs, func(r repair.Repair) bool {
		return slices.ContainsFunc(r.Mend, func(e edit.Edit) bool { return s.place(e.Pos).Beside(f.At) })
	})
	another := []judge.Mistake{judge.MissingCopy, judge.MissingStatement}
	if helper >= 0 && (beside < 0 || helper < beside || slices.Contains(another, s.repairs[beside].Mend[0].Mends)) {
		return helper, true
	}
	return beside, false
}

// helperCalls returns where the function around pos is called, unless it calls itself.
func (s search) helperCalls(pos token.Pos) (calls []judge.Place) {
	for helper := range source.All[*ast.FuncDecl](s.Code.Syntax[s.Code.FileOf(pos)]) {
		if !source.Encloses(helper, pos) {
			continue
		}
		for id, used := range s.Code.Info.Uses {
			if used != s.Code.Info.Defs[helper.Name] {
				continue
			} else if source.Encloses(helper, id.Pos()) {
				return nil
			}
			calls = append(calls, s.place(id.Pos()))
		}
	}
	return calls
}
