package diagnose

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// maxSuccessGuesses is how many places are tried as the one where a function with no result succeeds.
const maxSuccessGuesses = 4

// undoneRepairs save the state at the first success, and stop the search at the first statement that changes it.
func undoneRepairs(q *inquiry) (repairs []guess) {
	if q.rules.Goal != judge.First || q.Failure.Cause == judge.TooSlow || q.search.Entry == nil || q.search.Concurrent.IsValid() {
		return nil
	}
	for _, f := range q.search.Funcs {
		watched := q.answerState(f)
		switch results := f.Sig.Results().Len(); {
		case len(watched) == 0:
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
	// Where the answer is left in an argument, the rest is bookkeeping, which may be undone at no cost.
	if i := slices.Index(q.rules.Params, q.rules.Result); i >= 0 {
		answer := q.search.Entry.Sig.Params().At(i).Type()
		found = slices.DeleteFunc(slices.Clone(f.State), func(s instrument.State) bool { return !types.Identical(s.Object().Type(), answer) })
		if len(found) > 0 {
			return found
		}
	}
	// A search that returns the answer can spoil it only through state of that type, and not through a memo.
	results := f.Sig.Results()
	if results.Len() == 1 && !isFlagType(results.At(0).Type()) && types.Identical(results, q.search.Entry.Sig.Results()) {
		return slices.DeleteFunc(slices.Clone(f.State), func(s instrument.State) bool { return !types.Identical(s.Object().Type(), results.At(0).Type()) })
	}
	for _, s := range f.State {
		kept := slices.ContainsFunc(f.Answers, func(a instrument.Answer) bool { return a.Into == s.Object() })
		if !isFlagType(s.Object().Type()) && (kept || q.search.Path == "" || q.search.Path == s.Name) {
			found = append(found, s)
		}
	}
	return found
}

// successGuesses returns where a function with no result may have its answer: at a return, after keeping a value, or at its end.
func successGuesses(f *instrument.Func) (found []token.Pos) {
	f.Walk(func(n ast.Node, _ []ast.Node) {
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
func (q *inquiry) freezeRepair(f *instrument.Func, watched []instrument.State, success token.Pos) guess {
	s := instrument.NewScript(q.code)
	s.Insert(q.search.Entry.Body.Lbrace+1, "§probe.Thaw();")
	s.Insert(f.Body.Lbrace+1, "§state := func() §probe.Vars { return %s };", pointers(s, watched))
	if success.IsValid() {
		s.Insert(f.Body.Lbrace+1, "§probe.FreezableVoid(%d, func() {", lastDeferred(f))
		s.Insert(success, "; §probe.Solved(§state, 1);")
	} else {
		s.Insert(f.Body.Lbrace+1, "return §probe.Freezable(%d, func() %s {", lastDeferred(f), q.code.Text(f.Type.Results))
	}
	f.Walk(func(n ast.Node, _ []ast.Node) {
		if ret, ok := n.(*ast.ReturnStmt); ok && len(ret.Results) == 1 {
			s.Wrap(ret.Results[0], "§probe.Solved[%s](§state, ", q.code.Text(f.Type.Results.List[0].Type))
		}
		for _, stmt := range source.Statements(n) {
			switch stmt.(type) {
			case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt:
				s.Insert(stmt.End(), "; §probe.Touched(%d)", stmt.Pos())
			}
		}
	})
	s.Insert(f.Body.Rbrace, "})")
	return guess{script: s, leastNotes: 1, finding: q.undoneFinding}
}

// lastDeferred returns the place to blame for a change that no plain statement made.
func lastDeferred(f *instrument.Func) token.Pos {
	pos := f.Body.Rbrace
	f.Walk(func(n ast.Node, _ []ast.Node) {
		if _, ok := n.(*ast.DeferStmt); ok {
			pos = n.Pos()
		}
	})
	return pos
}

func (q *inquiry) undoneFinding(changes []probe.Note) Finding {
	c := changes[0]
	name, before, after := showChange(c)
	return Finding{
		Cause: judge.UndoneSolution, At: q.place(token.Pos(c.ID)), Variable: c.Name,
		Remark: fmt.Sprintf("%s was %s when the answer was found and is %s after this", name, before, after),
		Notes:  []string{"The search found the answer, but went on to change it."},
		tried:  fmt.Sprintf("With %s kept as it was at the first success", c.Name),
	}
}
