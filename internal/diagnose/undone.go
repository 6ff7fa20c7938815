package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/instrument"
	"github.com/kata/kata/internal/judge"
)

// maxSuccessGuesses is how many places are tried as the one where a function with no result succeeds.
const maxSuccessGuesses = 4

// undoneRepairs save the state at the first success, and stop the search at the first statement that changes it.
func undoneRepairs(q *inquiry) (repairs []repair) {
	if q.rules.Goal != judge.First || q.Failure.Cause == judge.TooSlow || q.search.Entry == nil || q.search.Concurrent.IsValid() {
		return nil
	}
	for _, f := range q.search.Funcs {
		watched := q.answerState(f)
		switch results := f.Sig.Results().Len(); {
		case watched == nil:
		case results == 1:
			repairs = append(repairs, q.freezeRepair(f, watched, token.NoPos))
		case results == 0:
			for _, pos := range successGuesses(f) {
				repairs = append(repairs, q.freezeRepair(f, watched, pos))
			}
		}
	}
	return repairs
}

// answerState returns the state that may hold the answer.
func (q *inquiry) answerState(f *instrument.Func) (found []instrument.State) {
	for _, s := range f.State {
		kept := slices.ContainsFunc(f.Answers, func(a instrument.Answer) bool { return a.Into == stateObject(s) })
		if !isFlagType(stateObject(s).Type()) && (kept || q.search.Path == "" || q.search.Path == s.Name) {
			found = append(found, s)
		}
	}
	return found
}

// successGuesses returns where a function with no result may have its answer: at a return, after keeping a value, or at its end.
func successGuesses(f *instrument.Func) (found []token.Pos) {
	walkOwn(f, func(n ast.Node, _ []ast.Node) {
		if ret, ok := n.(*ast.ReturnStmt); ok {
			found = append(found, ret.Pos())
		}
	})
	for _, a := range f.Answers {
		if a.Kind == instrument.Keep {
			found = append(found, a.Node.End())
		}
	}
	return append(found[:min(len(found), maxSuccessGuesses-1)], f.Body.Rbrace)
}

// freezeRepair takes success to be at that position or, with none, a result that is not empty.
//
//	func f() bool { body }    becomes    func f() bool { return probe.Freezable(pos, func() bool { body }) }
func (q *inquiry) freezeRepair(f *instrument.Func, watched []instrument.State, success token.Pos) repair {
	s := q.newProbeScript()
	s.put(q.search.Entry.Body.Lbrace+1, "§probe.Thaw();")
	s.put(f.Body.Lbrace+1, "§state := func() §probe.Vars { return %s };", s.pointers(watched))
	if success.IsValid() {
		s.put(f.Body.Lbrace+1, "§probe.FreezableVoid(%d, func() {", lastDeferred(f))
		s.put(success, "; §probe.Solved(§state, 1);")
	} else {
		s.put(f.Body.Lbrace+1, "return §probe.Freezable(%d, func() %s {", lastDeferred(f), q.code.Text(f.Type.Results))
	}
	walkOwn(f, func(n ast.Node, _ []ast.Node) {
		if ret, ok := n.(*ast.ReturnStmt); ok && len(ret.Results) == 1 {
			s.put(ret.Results[0].Pos(), " §probe.Solved[%s](§state, ", q.code.Text(f.Type.Results.List[0].Type))
			s.put(ret.End(), ")")
		}
		for _, stmt := range statementsOf(n) {
			switch stmt.(type) {
			case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt:
				s.put(stmt.End(), "; §probe.Touched(%d)", stmt.Pos())
			}
		}
	})
	s.put(f.Body.Rbrace, "})")
	return repair{edits: s.done(), finding: q.undoneFinding}
}

// lastDeferred returns the place to blame for a change that no plain statement made.
func lastDeferred(f *instrument.Func) token.Pos {
	pos := f.Body.Rbrace
	walkOwn(f, func(n ast.Node, _ []ast.Node) {
		if _, ok := n.(*ast.DeferStmt); ok {
			pos = n.Pos()
		}
	})
	return pos
}

func (q *inquiry) undoneFinding(notes []string) (Finding, bool) {
	changes := stateChanges(notes)
	if changes == nil {
		return Finding{}, false
	}
	c := changes[0]
	name, before, after := c.shown()
	return Finding{
		Cause: judge.UndoneSolution, At: q.place(c.pos), Variable: c.name,
		Remark: fmt.Sprintf("%s was %s when the answer was found and is %s after this", name, before, after),
		Notes:  []string{"The search found the answer, but went on to change it.", fmt.Sprintf("With %s kept as it was at the first success, every case passes.", c.name)},
	}, true
}
