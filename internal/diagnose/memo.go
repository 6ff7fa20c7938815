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
	name    string
	lookup  *ast.IfStmt
	unheard bool // it forgets; otherwise it gives back what is not so
}

// misleadingMemo returns a memo without which the solution is right and the edit that drops its lookup, or nil.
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
		if pos := r.Mend[0].Pos; s.Failure.Cause == judge.TooSlow && m.lookup.Pos() <= pos && pos < m.lookup.Body.Pos() {
			m.unheard = true
			return &m
		}
	}
	return nil
}

func (m memo) isDroppedBy(e edit.Edit) bool {
	return e.Mends == judge.ExtraStatement && e.Pos == m.lookup.Pos()
}

// memos returns the lookups that leave a call at once, in tables that the code fills and never empties.
func memos(code *source.Package) (found []memo) {
	for _, file := range code.Syntax {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			lookup, ok := n.(*ast.IfStmt)
			if !ok || len(lookup.Body.List) == 0 || lookup.Else != nil {
				return true
			}
			leave, ok := lookup.Body.List[len(lookup.Body.List)-1].(*ast.ReturnStmt)
			for n := range ast.Preorder(lookup) {
				if entry, isEntry := n.(*ast.IndexExpr); ok && isEntry && n.Pos() < lookup.Body.Pos() && remembers(code, entry, leave, innermostFunc(stack)) {
					route := code.Route(entry)
					found = append(found, memo{name: route[len(route)-1].Name(), lookup: lookup})
					break
				}
			}
			return true
		})
	}
	return found
}

// remembers tells a memo from the marks of a path, which are set and cleared, or set on the way in by one plain index.
func remembers(code *source.Package, entry *ast.IndexExpr, leave *ast.ReturnStmt, fn ast.Node) bool {
	route := code.Route(entry)
	if route == nil || fn == nil {
		return false
	}
	table := route[len(route)-1]
	var stores []*ast.AssignStmt
	for n := range ast.Preorder(fn) {
		if store, ok := n.(*ast.AssignStmt); ok && store.Tok == token.ASSIGN && slices.Contains(code.Route(store.Lhs[0]), table) {
			stores = append(stores, store)
		}
	}
	givesBack := slices.ContainsFunc(leave.Results, func(e ast.Expr) bool { return code.Info.Types[e].Value == nil && !code.Info.Types[e].IsNil() })
	if len(stores) != 1 || givesBack {
		return len(stores) > 0 && givesBack
	}
	_, isMap := table.Type().Underlying().(*types.Map)
	_, isName := entry.Index.(*ast.Ident)
	composed := isMap && (!isName || code.Info.TypeOf(entry.Index) != types.Typ[types.Int])
	return composed || !searchesAfter(code, fn, stores[0].End())
}

// searchesAfter reports whether fn calls a function of the solution's own after pos.
func searchesAfter(code *source.Package, fn ast.Node, pos token.Pos) bool {
	for n := range ast.Preorder(fn) {
		if call, ok := n.(*ast.CallExpr); ok && call.Pos() > pos && !code.Info.Types[call.Fun].IsBuiltin() && !code.Info.Types[call.Fun].IsType() {
			return true
		}
	}
	return false
}

func (s search) memoFinding() Finding {
	m := s.memo
	f := Finding{Cause: judge.FaultyMemo, At: s.place(m.lookup.Pos()), Variable: m.name}
	if m.unheard {
		f.Remark = "a result that is stored in " + m.name + " can look as if none were"
		f.Notes = []string{"Such states are searched again every time that they come up."}
		return f
	}
	f.Remark = m.name + " gives a result here that does not hold for this state"
	f.Notes = []string{"Without the lookup in " + m.name + ", this input comes out right.",
		"A memo's key must hold all that the result depends on, and no two states may share one."}
	return f
}
