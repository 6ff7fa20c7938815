package diagnose

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// writes reports whether some code may change s, itself or through one of helpers.
func (q *inquiry) writes(code ast.Node, s instrument.State, helpers []*instrument.Func) bool {
	return source.Any(code, func(n ast.Node) bool { return q.mayWrite(n, s, helpers) })
}

func (q *inquiry) mayWrite(n ast.Node, s instrument.State, helpers []*instrument.Func) bool {
	isState := func(e ast.Expr) bool { return slices.Contains(q.code.Route(e), s.Object()) }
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
			return q.writes(helper.Body, q.stateInside(n, helper, s), others)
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

// holdsNoChoice reports whether f changes s, but never on its way to a recursive call: s is a memo, or a base case's scratch.
func (q *inquiry) holdsNoChoice(f *instrument.Func, s instrument.State) bool {
	written, chosen := false, false
	f.Walk(func(n ast.Node, stack []ast.Node) {
		call, _ := n.(*ast.CallExpr)
		callsMethod := call != nil && slices.Contains(q.code.Route(call.Fun), s.Object()) // which may change it
		if callsMethod || q.mayWrite(n, s, q.search.Helpers) {
			written, chosen = true, chosen || leadsToCall(f, n, stack)
		}
	})
	return written && !chosen
}

// isScratch reports whether f gives s a new value before all its uses, so that no call reads what its caller has left there.
func (q *inquiry) isScratch(f *instrument.Func, s instrument.State) (scratch bool) {
	f.Walk(func(n ast.Node, stack []ast.Node) {
		if set, ok := n.(*ast.AssignStmt); ok && set.Tok == token.ASSIGN && !source.Encloses(f.Node, s.Object().Pos()) {
			scratch = scratch || slices.ContainsFunc(set.Lhs, func(target ast.Expr) bool {
				return q.code.Named(target) == s.Object() && q.code.LastRead(set, target, stack[len(stack)-1].End()).IsValid()
			})
		}
	})
	return scratch
}

// leadsToCall reports whether a recursive call comes after n, before the end of the innermost block that ends in a return.
func leadsToCall(f *instrument.Func, n ast.Node, stack []ast.Node) bool {
	end := f.Body.End()
	for _, around := range stack {
		if body := source.Statements(around); len(body) > 0 {
			if _, returns := body[len(body)-1].(*ast.ReturnStmt); returns {
				end = around.End()
			}
		}
	}
	return slices.ContainsFunc(f.Calls, func(c instrument.Call) bool {
		return !source.Encloses(n, c.Node.Pos()) && n.End() <= c.Node.End() && c.Node.Pos() < end
	})
}

// calledAmong returns the one of funcs that n calls by its name, if n is such a call.
func (q *inquiry) calledAmong(n ast.Node, funcs []*instrument.Func) (*ast.CallExpr, *instrument.Func) {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return nil, nil
	}
	obj := q.code.Callee(call)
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
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok && param == f.Sig.Recv() {
		return q.code.Holder(sel.X)
	} else if i := slices.Index(slices.Collect(f.Sig.Params().Variables()), param); i >= 0 && i < len(call.Args) {
		return q.code.Holder(call.Args[i])
	}
	return nil
}

// stateInside returns s as the helper that call leads to knows it.
func (q *inquiry) stateInside(call *ast.CallExpr, helper *instrument.Func, s instrument.State) instrument.State {
	for _, param := range append(slices.Collect(helper.Sig.Params().Variables()), helper.Sig.Recv()) {
		if param != nil && q.passedFor(call, helper, param) == s.Object() {
			return instrument.State{Name: s.Name, Var: param}
		}
	}
	return s
}
