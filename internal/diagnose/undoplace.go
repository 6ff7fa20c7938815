package diagnose

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/instrument"
)

// undoPlace returns where the undo for a change belongs, and whether it was a "choice" or a "call" that left the change.
func (q *inquiry) undoPlace(c stateChange) (pos token.Pos, unit string) {
	f, states := q.search.Entry, q.startedState(q.search.Entry.Body)
	for _, g := range q.search.Funcs {
		if spans(g.Body, c.pos) {
			f, states = g, q.undoable(g)
		}
	}
	i := slices.IndexFunc(states, func(s instrument.State) bool { return s.Name == c.name })
	if i < 0 {
		return c.pos, "choice"
	}
	s, unit := states[i], "call"
	var scope ast.Node = f.Body
	var jump ast.Stmt
	walkOwn(f, func(n ast.Node, stack []ast.Node) {
		switch n.(type) {
		case *ast.ReturnStmt, *ast.BranchStmt:
			if n.Pos() == c.pos && !(len(stack) == 1 && q.lastSearch(f.Body, c.pos) != nil) {
				jump = n.(ast.Stmt)
			}
		}
		if body := loopBlock(n); body != nil && spans(body, c.pos) && q.lastSearch(body, body.End()) != nil {
			scope = body
		}
	})
	if scope != f.Body || jump == nil && c.pos != f.Body.Rbrace && len(branchEnds(f, afterCall)) > 0 {
		unit = "choice"
	}
	tail := q.sinceSearch(scope, c.pos)
	if undo := q.firstWrite(tail, s); undo != nil {
		return q.undoInside(undo, s, f), unit
	}
	if jump != nil {
		return c.pos, unit
	}
	return q.afterUndos(scope, tail, c.pos, s, f, states), unit
}

// afterUndos returns the last of the undos that follow the call, or else the call, or else pos.
func (q *inquiry) afterUndos(scope ast.Node, tail []ast.Stmt, pos token.Pos, s instrument.State, f *instrument.Func, states []instrument.State) token.Pos {
	for _, stmt := range slices.Backward(tail) {
		if slices.ContainsFunc(states, func(other instrument.State) bool { return q.firstWrite([]ast.Stmt{stmt}, other) != nil }) {
			return q.undoInside(stmt, s, f)
		}
	}
	call := q.lastSearch(scope, pos)
	if call == nil {
		return pos
	}
	// The undo stands in the same block as the choice, after the statement that holds the call.
	at := call.Pos()
	for n := range ast.Preorder(scope) {
		list := statementsOf(n)
		if i := slices.IndexFunc(list, func(stmt ast.Stmt) bool { return spans(stmt, call.Pos()) }); i >= 0 && q.firstWrite(list[:i], s) != nil {
			at = list[i].End() - 1
		}
	}
	return at
}

// lastSearch returns the last call of a recursive function in scope that starts before pos.
func (q *inquiry) lastSearch(scope ast.Node, pos token.Pos) (last ast.Node) {
	for n := range ast.Preorder(scope) {
		_, f := q.calledAmong(n, q.search.Funcs)
		known := slices.ContainsFunc(q.search.Funcs, func(f *instrument.Func) bool {
			return slices.ContainsFunc(f.Calls, func(c instrument.Call) bool { return c.Node == n })
		})
		if (f != nil || known) && n.Pos() < pos {
			last = n
		}
	}
	return last
}

// sinceSearch returns the statements of scope that lie between the last recursive call and pos, and the deferred ones.
func (q *inquiry) sinceSearch(scope ast.Node, pos token.Pos) (tail []ast.Stmt) {
	call := q.lastSearch(scope, pos)
	ast.Inspect(scope, func(n ast.Node) bool {
		stmt, ok := n.(ast.Stmt)
		_, deferred := n.(*ast.DeferStmt)
		if ok && stmt.End() <= pos+1 && (deferred || call != nil && call.End() <= stmt.Pos()) {
			tail = append(tail, stmt)
			return false
		}
		return true
	})
	return tail
}

// undoInside follows stmt into a helper that f calls only to undo, to its write of s or else its last statement.
func (q *inquiry) undoInside(stmt ast.Stmt, s instrument.State, f *instrument.Func) token.Pos {
	plain, ok := stmt.(*ast.ExprStmt)
	if !ok {
		return stmt.Pos()
	}
	call, helper := q.calledAmong(plain.X, q.search.Helpers)
	if helper == nil || len(helper.Body.List) == 0 {
		return stmt.Pos()
	}
	for n := range ast.Preorder(f.Body) {
		if _, other := q.calledAmong(n, q.search.Helpers); other == helper && q.lastSearch(f.Body, n.Pos()) == nil {
			return stmt.Pos() // it makes the choice too
		}
	}
	if write := q.firstWrite(helper.Body.List, q.stateInside(call, helper, s)); write != nil {
		return write.Pos()
	}
	return helper.Body.List[len(helper.Body.List)-1].Pos()
}

// firstWrite returns the first simple statement in list, at any depth, that may change s, itself or through a helper.
func (q *inquiry) firstWrite(list []ast.Stmt, s instrument.State) ast.Stmt {
	return q.writeAmong(list, s, q.search.Helpers)
}

func (q *inquiry) writeAmong(list []ast.Stmt, s instrument.State, helpers []*instrument.Func) (found ast.Stmt) {
	for _, top := range list {
		ast.PreorderStack(top, nil, func(n ast.Node, stack []ast.Node) bool {
			if found == nil && q.mayWrite(n, s, helpers) {
				for _, n := range append(stack, n) {
					if stmt, ok := n.(ast.Stmt); ok {
						found = stmt
					}
				}
			}
			return found == nil
		})
	}
	return found
}

func (q *inquiry) mayWrite(n ast.Node, s instrument.State, helpers []*instrument.Func) bool {
	isState := func(e ast.Expr) bool { return slices.Contains(q.code.Route(e), stateObject(s)) }
	switch n := n.(type) {
	case *ast.AssignStmt:
		return slices.ContainsFunc(n.Lhs, isState)
	case *ast.IncDecStmt:
		return isState(n.X)
	case *ast.ExprStmt: // a call that is made for its effect: delete(s, k), s.Reset()
		call, ok := n.X.(*ast.CallExpr)
		if _, own := q.calledAmong(n.X, slices.Concat(q.search.Funcs, q.search.Helpers)); !ok || own != nil {
			return false
		}
		return isState(call.Fun) || len(call.Args) > 0 && isState(call.Args[0])
	case *ast.CallExpr:
		if _, helper := q.calledAmong(n, helpers); helper != nil {
			others := slices.DeleteFunc(slices.Clone(helpers), func(f *instrument.Func) bool { return f == helper })
			return q.writeAmong(helper.Body.List, q.stateInside(n, helper, s), others) != nil
		}
		if len(n.Args) < 2 || !isState(n.Args[0]) {
			return false
		}
		// These shift the elements of their operand: append(s[:i], …), slices.Delete(s, …).
		cut, _ := n.Args[0].(*ast.SliceExpr)
		name := q.code.Text(n.Fun)
		return name == "append" && cut != nil && cut.High != nil || name == "slices.Delete"
	}
	return false
}

// calledAmong returns the one of funcs that n calls by its name, if n is such a call.
func (q *inquiry) calledAmong(n ast.Node, funcs []*instrument.Func) (*ast.CallExpr, *instrument.Func) {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return nil, nil
	}
	id, _ := call.Fun.(*ast.Ident)
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok {
		id = sel.Sel
	}
	obj := q.code.Info.Uses[id]
	for _, f := range funcs {
		decl, declared := f.Node.(*ast.FuncDecl)
		if _, held := obj.(*types.Var); held && !declared && f.Name == obj.Name() || declared && obj != nil && obj.Pos() == decl.Name.Pos() {
			return call, f
		}
	}
	return nil, nil
}

// passedFor returns the variable that call gives f for its parameter or receiver, or nil.
func (q *inquiry) passedFor(call *ast.CallExpr, f *instrument.Func, param *types.Var) *types.Var {
	var route []*types.Var
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok && param == f.Sig.Recv() {
		route = q.code.Route(sel.X)
	} else if i := slices.Index(slices.Collect(f.Sig.Params().Variables()), param); i >= 0 && i < len(call.Args) {
		route = q.code.Route(call.Args[i])
	}
	if route == nil {
		return nil
	}
	return route[len(route)-1]
}

// stateInside returns s as the helper that call leads to knows it.
func (q *inquiry) stateInside(call *ast.CallExpr, helper *instrument.Func, s instrument.State) instrument.State {
	for _, param := range append(slices.Collect(helper.Sig.Params().Variables()), helper.Sig.Recv()) {
		if param != nil && q.passedFor(call, helper, param) == stateObject(s) {
			return instrument.State{Name: s.Name, Var: param}
		}
	}
	return s
}
