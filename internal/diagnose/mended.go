package diagnose

import (
	"bytes"
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// A search is what looking for a repair came to.
type search struct {
	*repair.Search
	repairs []repair.Repair // the best first
	memo    *memo           // that is at fault, if one is
	seen    []observation

	ran       bool // to its end
	restoring bool // the repair is only the experiment written out, and so tells no more of the line
}

// searchRepair finds nothing where the tools fail, as a diagnosis changes no verdict.
// proven waits for the experiments, and returns their deep cause or nil.
func (q *inquiry) searchRepair(s *repair.Search, binary *build.Binary, proven func() *Finding) (found search) {
	s.Subject = q.Subject
	s.Bench.Worker = judge.NewProcess(q.ctx, binary.Path, repair.HangLimit)
	defer s.Bench.Worker.Close()

	if found.Search = s; s.Races() {
		return found
	}
	found.memo, s.NoMemo = misleadingMemo(s)
	repairs, err := s.Repairs(q.ctx, func() bool { return found.memo != nil || proven() != nil })
	if found.repairs, found.ran = repairs, err == nil; found.memo == nil && repairs != nil {
		found.memo = forgetfulMemo(s, found.repairs[0])
	}
	// A sort can hide that an undo is missing, but is no way to mend that.
	if found.memo == nil && (repairs == nil || slices.ContainsFunc(repairs[0].Mend, addsSort)) {
		if f := proven(); f != nil && f.Cause == judge.MissingUndo {
			if restoring, _ := s.Restoring(q.ctx, f.restored); restoring != nil {
				found.repairs, found.restoring = restoring, true
			}
		}
	}
	if found.repairs == nil && proven() != nil && proven().Cause == judge.UndoneSolution {
		found.repairs, _ = s.Stopping(q.ctx)
	}
	found.seen = found.observe()
	return found
}

func addsSort(e edit.Edit) bool { return e.Mends == judge.MissingSort }

// place returns where an edit is.
func (s search) place(pos token.Pos) judge.Place {
	at := s.Code.Fset.Position(pos)
	return judge.Place{File: at.Filename, Line: at.Line, Col: at.Column}
}

// guilty returns the line of the ith repair that has most to do with the failing case.
func (s search) guilty(i int) judge.Place { return s.place(s.repairs[i].Mend[0].Pos) }

// proof describes the ith repair.
func (s search) proof(i int) *judge.Repair {
	r := s.repairs[i]
	proof := &judge.Repair{Mistake: r.Mend[0].Mends, Cases: len(s.Cases)}
	for _, e := range slices.SortedFunc(slices.Values(r.Mend), func(a, b edit.Edit) int { return cmp.Compare(a.Pos, b.Pos) }) {
		proof.Changes = append(proof.Changes, judge.Change{At: s.place(e.Pos), Mends: e.Mends, Side: s.side(e), Spreads: s.spreads(e)})
		for _, name := range s.List.Undoes(e) {
			if !slices.Contains(proof.Undoes, name) {
				proof.Undoes = append(proof.Undoes, name)
			}
		}
	}
	for j, file := range r.Files {
		if !bytes.Equal(file.Data, s.Files[j].Data) {
			proof.Files = append(proof.Files, judge.Text{Name: file.Name, Data: file.Data})
		}
	}
	for j := range s.repairs {
		if j != i {
			proof.Others = append(proof.Others, s.guilty(j))
		}
	}
	return proof
}

// spreads reports whether other lines have to change to match the line of e. A guard or a move spans lines too, but is one change.
func (s search) spreads(e edit.Edit) bool {
	changes := e.Changes()
	if len(changes) == 1 {
		return false
	}
	switch e.Mends {
	case judge.WrongDeclaration, judge.StartValue, judge.WrongValue, judge.WrongArgument, judge.WrongCombination, judge.WrongCondition,
		judge.WrongUndo, judge.WrongExit, judge.LoopBound, judge.StartIndex:
		return slices.ContainsFunc(changes, func(c source.Edit) bool { return !s.place(c.Pos).SameLine(s.place(e.Pos)) })
	}
	return e.Mends == judge.MissingStatement
}

// side tells where e goes from its line, if all that it does is to add lines. Of several additions, the nearest counts.
func (s search) side(e edit.Edit) judge.Side {
	changes := e.Changes()
	if len(changes) > 1 && slices.ContainsFunc(changes, func(c source.Edit) bool { return c.Pos != c.End }) {
		return ""
	}
	distance := func(c source.Edit) token.Pos { return max(c.Pos-e.Pos, e.Pos-c.Pos) }
	c := slices.MinFunc(changes, func(a, b source.Edit) int { return cmp.Compare(distance(a), distance(b)) })
	old := s.Code.Between(c.Pos, c.End)
	switch {
	case strings.HasPrefix(c.Text, old+"\n") && s.place(c.End).SameLine(s.place(e.Pos)):
		return judge.Below
	case old != "" || !strings.HasSuffix(strings.TrimRight(c.Text, " \t"), "\n"):
		return ""
	case s.place(c.Pos).Line > s.place(e.Pos).Line:
		return judge.Below
	}
	return judge.Above
}

// wasteful adds the small input on which the repair of a slow search saves work. What its line did there takes the place of a remark that only counts calls.
func (s search) wasteful(f Finding) Finding {
	const width = 60
	w := s.Waste
	f.Wasteful = w.Case.Args
	f.Notes = append(f.Notes, fmt.Sprintf("On a small input, %s, it takes %d steps where %d would do.",
		prose.Printable(value.Cut(s.Bench.Rules.ShowCall(f.Wasteful), width)), w.Taken, w.Needed))
	if !f.Cause.Deep() && s.seen[0].remark != "" {
		f.Remark = ""
	}
	return f
}
