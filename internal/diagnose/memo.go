package diagnose

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/source"
)

// A memo is a table that a search consults in order not to work a state out twice.
type memo struct {
	name              string
	lookup, lookupEnd token.Pos
	stores            []*ast.AssignStmt
	off               ast.Stmt // without which it has no effect
	unheard           bool     // it forgets; otherwise it gives back what is not so
}

// misleadingMemo returns a memo without which the solution is right and the edit that switches it off, or nil.
func misleadingMemo(s *repair.Search) (*memo, *edit.Edit) {
	for _, m := range memos(s.Code) {
		if i := slices.IndexFunc(s.List.Edits, m.isDroppedBy); i >= 0 && s.Failure.Got != "" && s.RightIfPatient(s.List.Edits[i]) {
			return &m, &s.List.Edits[i]
		}
	}
	return nil, nil
}

// forgetfulMemo returns the memo whose lookup r changes in a solution that was too slow, or nil.
func forgetfulMemo(s *repair.Search, r repair.Repair) *memo {
	for _, m := range memos(s.Code) {
		if pos := r.Mend[0].Pos; s.Failure.Cause == judge.TooSlow && m.lookup <= pos && pos < m.lookupEnd {
			m.unheard = true
			return &m
		}
	}
	return nil
}

// explains reports whether the experiment behind f only hides a fault of m: an undo keeps it from
// being filled, and a reset that leaves another case wrong only empties it. m may be nil.
func (m *memo) explains(f Finding, shown *proof) bool {
	return m != nil && f.Variable == m.name && (f.Cause == judge.MissingUndo || f.Cause == judge.StaleState && shown.failed != nil)
}

func (m memo) isDroppedBy(e edit.Edit) bool {
	return e.Mends == judge.ExtraStatement && e.Pos == m.off.Pos()
}

// memos returns the lookups in tables that the code fills and never empties.
func memos(code *source.Package) (found []memo) {
	code.Walk(func(n ast.Node, stack []ast.Node) {
		switch n := n.(type) {
		case *ast.IfStmt:
			found = append(found, earlyReturnMemo(code, n, innermostFunc(stack))...)
			found = append(found, enclosingMemo(code, n)...)
		case *ast.AssignStmt:
			if _, inHead := stack[len(stack)-1].(*ast.IfStmt); !inHead {
				found = append(found, commaOKMemo(code, n, innermostFunc(stack))...)
			}
		}
	})
	return found
}

// earlyReturnMemo returns the memo, if any, on whose word test leaves fn at once.
func earlyReturnMemo(code *source.Package, test *ast.IfStmt, fn ast.Node) []memo {
	if len(test.Body.List) == 0 || test.Else != nil {
		return nil
	}
	leave, ok := test.Body.List[len(test.Body.List)-1].(*ast.ReturnStmt)
	for n := range ast.Preorder(test) {
		entry, isEntry := n.(*ast.IndexExpr)
		if !ok || !isEntry || n.Pos() >= test.Body.Pos() {
			continue
		}
		if table, stores := storesOf(code, entry, fn); remembers(code, entry, leave, fn, table, stores) {
			m := memo{name: table.Name(), lookup: test.Pos(), lookupEnd: test.Body.Pos(), stores: stores, off: test}
			if either, _ := ast.Unparen(test.Cond).(*ast.BinaryExpr); either != nil && either.Op == token.LOR && len(stores) == 1 {
				m.off = stores[0] // the test has other work to do
			}
			return []memo{m}
		}
	}
	return nil
}

// enclosingMemo returns the memo, if any, on whose word test passes over a search that ends by filling it.
func enclosingMemo(code *source.Package, test *ast.IfStmt) []memo {
	for n := range ast.Preorder(test) {
		if entry, ok := n.(*ast.IndexExpr); ok && n.Pos() < test.Body.Pos() {
			table, stores := storesOf(code, entry, test.Body)
			if len(stores) == 1 && callsAfter(code, test.Body, test.Body.Pos()) && !callsAfter(code, test.Body, stores[0].End()) {
				return []memo{{name: table.Name(), lookup: test.Pos(), lookupEnd: test.Body.Pos(), stores: stores, off: stores[0]}}
			}
		}
	}
	return nil
}

// commaOKMemo returns the memo, if any, of a statement such as v, ok := known[key].
func commaOKMemo(code *source.Package, lookup *ast.AssignStmt, fn ast.Node) []memo {
	entry, ok := lookup.Rhs[0].(*ast.IndexExpr)
	if !ok || len(lookup.Lhs) == len(lookup.Rhs) || code.Text(lookup.Lhs[0]) == "_" {
		return nil
	}
	table, stores := storesOf(code, entry, fn)
	if stores == nil { // one function may get, and another put
		table, stores = storesOf(code, entry, code.Syntax[code.FileOf(entry.Pos())])
	}
	if len(stores) != 1 {
		return nil
	}
	return []memo{{name: table.Name(), lookup: lookup.Pos(), lookupEnd: lookup.End(), stores: stores, off: stores[0]}}
}

// storesOf returns the table of an entry, and the statements within a node that set some entry of it.
func storesOf(code *source.Package, entry *ast.IndexExpr, within ast.Node) (table *types.Var, stores []*ast.AssignStmt) {
	if table = code.Holder(entry); table == nil || within == nil {
		return nil, nil
	}
	for store := range source.All[*ast.AssignStmt](within) {
		if store.Tok == token.ASSIGN && slices.Contains(code.Route(store.Lhs[0]), table) {
			stores = append(stores, store)
		}
	}
	return table, stores
}

// remembers tells a memo from the marks of a path, which are set and cleared, or set on the way in by one plain index.
func remembers(code *source.Package, entry *ast.IndexExpr, leave *ast.ReturnStmt, fn ast.Node, table *types.Var, stores []*ast.AssignStmt) bool {
	givesBack := slices.ContainsFunc(leave.Results, func(e ast.Expr) bool { return code.Info.Types[e].Value == nil && !code.Info.Types[e].IsNil() })
	if len(stores) != 1 || givesBack {
		return len(stores) > 0 && givesBack
	}
	_, isMap := table.Type().Underlying().(*types.Map)
	_, isName := entry.Index.(*ast.Ident)
	composed := isMap && (!isName || code.Info.TypeOf(entry.Index) != types.Typ[types.Int])
	return composed || !callsAfter(code, fn, stores[0].End())
}

// callsAfter reports whether fn calls a function after pos, which may be its search.
func callsAfter(code *source.Package, fn ast.Node, pos token.Pos) bool {
	return source.Any(fn, func(call *ast.CallExpr) bool { return call.Pos() > pos && code.IsFuncCall(call) })
}

func (s search) memoFinding() Finding {
	m := s.memo
	f := Finding{Cause: judge.FaultyMemo, At: s.place(m.lookup), Variable: m.name}
	if m.unheard {
		f.Remark = "a result that is stored in " + m.name + " can look as if none were"
		f.Notes = []string{"Such states are searched again every time that they come up."}
		return f
	}
	f.Remark = m.name + " gives a result here that does not hold for this state"
	f.Notes = []string{"Without the lookup in " + m.name + ", this input comes out right."}
	if s.Failure.After != nil {
		f.Notes = append(f.Notes, m.name+" also keeps what earlier calls of "+s.Bench.Rules.Func+" have stored in it.")
	}
	f.Notes = append(f.Notes, s.memoRule()...)
	return f
}

// switchesOffMemo reports whether all that an edit does is to take away the lookup in a memo, or a store.
func (s search) switchesOffMemo(e edit.Edit) bool {
	return slices.ContainsFunc(memos(s.Code), func(m memo) bool {
		return m.isDroppedBy(e) || e.Mends == judge.ExtraStatement && len(m.stores) == 1 && m.stores[0].Pos() == e.Pos
	})
}

const memoless = "Kata found no change that keeps the memo, only one that switches it off."

// memoRule says what a misleading memo has broken, as far as the repair tells.
func (s search) memoRule() []string {
	const either = "Either two states with different results share a key, or what is stored is not the result of its state alone, or the lookup misreads it."
	if s.repairs == nil {
		return []string{either}
	}
	switch e := s.repairs[0].Mend[0]; {
	case e.Mends == judge.MissingCopy:
		return []string{"A result that is in a memo must not be changed afterwards."}
	case e.Fills():
		return []string{"A state that has not been searched must not look as if it had a result."}
	case e.Mends == judge.MisplacedStatement && slices.ContainsFunc(s.memo.stores, func(store *ast.AssignStmt) bool { return store.Pos() == e.Pos }):
		return []string{"What is stored for a state must be its final result."}
	case s.Memoless:
		return []string{either, memoless}
	}
	return []string{either}
}
