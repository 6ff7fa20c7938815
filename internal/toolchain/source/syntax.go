package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Route returns the variable and then the fields through which e is reached: s and rows for s.rows[i][1:].
func (p *Package) Route(e ast.Expr) []*types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := p.Info.ObjectOf(e).(*types.Var); ok {
			return []*types.Var{v.Origin()}
		}
	case *ast.SelectorExpr:
		return append(p.Route(e.X), p.Route(e.Sel)...)
	case *ast.IndexExpr:
		return p.Route(e.X)
	case *ast.SliceExpr:
		return p.Route(e.X)
	case *ast.StarExpr:
		return p.Route(e.X)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return p.Route(e.X)
		}
	}
	return nil
}

// Holder returns the last of the route of e, or nil: rows for s.rows[i].
func (p *Package) Holder(e ast.Expr) *types.Var {
	if route := p.Route(e); route != nil {
		return route[len(route)-1]
	}
	return nil
}

// Named returns the variable or the field that the whole of e stands for, or nil: rows for s.rows, but not for s.rows[i].
func (p *Package) Named(e ast.Expr) *types.Var {
	if field, ok := e.(*ast.SelectorExpr); ok {
		e = field.Sel
	}
	id, _ := e.(*ast.Ident)
	v, _ := p.Info.Uses[id].(*types.Var)
	return v
}

// LastRead returns where a target of set is last read, if it is Named and all its reads lie between set and end.
// No call then reads what its caller has left there.
func (p *Package) LastRead(set *ast.AssignStmt, target ast.Expr, end token.Pos) (last token.Pos) {
	v, confined := p.Named(target), true
	if v == nil {
		return token.NoPos
	}
	p.Walk(func(n ast.Node, stack []ast.Node) {
		e, _ := n.(ast.Expr)
		if _, bare := e.(*ast.Ident); p.Named(e) != v || bare && v.IsField() { // as a literal's key is
			return
		}
		if parent, ok := stack[len(stack)-1].(*ast.AssignStmt); !ok || parent.Tok != token.ASSIGN || !slices.Contains(parent.Lhs, e) {
			last, confined = e.Pos(), confined && set.End() <= e.Pos() && e.Pos() < end
		}
	})
	if !confined {
		return token.NoPos
	}
	return last
}

// Encloses reports whether pos lies in n, which may be nil.
func Encloses(n ast.Node, pos token.Pos) bool { return n != nil && n.Pos() <= pos && pos < n.End() }

// LoopBody returns the body of n if it is a loop, or else nil.
func LoopBody(n ast.Node) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body
	case *ast.RangeStmt:
		return n.Body
	}
	return nil
}

// Turn returns where a statement must go to run at each turn of n, if n is a loop or a goto.
func Turn(n ast.Node) token.Pos {
	if body := LoopBody(n); body != nil {
		return body.Lbrace + 1
	}
	if branch, ok := n.(*ast.BranchStmt); ok && branch.Tok == token.GOTO {
		return n.Pos()
	}
	return token.NoPos
}

// Core is t.Underlying, but for a type parameter such as S ~[]E it is what all its types have under them.
func Core(t types.Type) types.Type {
	if param, ok := t.(*types.TypeParam); ok {
		if constraint := param.Underlying().(*types.Interface); constraint.NumEmbeddeds() == 1 {
			if union, ok := constraint.EmbeddedType(0).(*types.Union); ok && union.Len() == 1 {
				return union.Term(0).Type().Underlying()
			}
		}
	}
	return t.Underlying()
}

// BuiltinCall returns n if it calls the built-in function of that name, and otherwise nil.
func (p *Package) BuiltinCall(n ast.Node, name string) *ast.CallExpr {
	if call, ok := n.(*ast.CallExpr); ok {
		if id, ok := ast.Unparen(call.Fun).(*ast.Ident); ok && p.Info.Uses[id] == types.Universe.Lookup(name) {
			return call
		}
	}
	return nil
}

// IsFuncCall reports whether call is neither a conversion nor a call of a built-in function.
func (p *Package) IsFuncCall(call *ast.CallExpr) bool {
	return !p.Info.Types[call.Fun].IsBuiltin() && !p.Info.Types[call.Fun].IsType()
}

// Callee returns the function, variable or type that call names, or nil.
func (p *Package) Callee(call *ast.CallExpr) types.Object {
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		return p.Info.Uses[fun]
	case *ast.SelectorExpr:
		return p.Info.Uses[fun.Sel]
	}
	return nil
}

// Visible reports whether the name of obj means obj at pos.
func (p *Package) Visible(obj types.Object, pos token.Pos) bool {
	_, meant := p.Types.Scope().Innermost(pos).LookupParent(obj.Name(), pos)
	return meant == obj
}

// HiddenBy returns the variable of v's name and type that is declared further out, or nil.
func HiddenBy(v *types.Var) *types.Var {
	if v.Parent() == nil {
		return nil
	}
	_, found := v.Parent().Parent().LookupParent(v.Name(), v.Pos())
	if outer, ok := found.(*types.Var); ok && types.Identical(outer.Type(), v.Type()) {
		return outer
	}
	return nil
}

// Statements returns the list of statements that n holds directly, if any.
func Statements(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	}
	return nil
}
