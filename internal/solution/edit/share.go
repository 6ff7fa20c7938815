package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// sharingEdits offers to make a pointer of each parameter that fn changes to no effect on its caller, and of a receiver
// that is a copy. The writer may have expected the caller to see the new value.
func (l *lister) sharingEdits(fn *ast.FuncDecl) {
	f, ok := l.Info.Defs[fn.Name].(*types.Func)
	if !ok || fn.Body == nil || fn.Name.Name == l.Entry {
		return
	}
	if recv := f.Signature().Recv(); recv != nil && hasParts(recv.Type()) {
		cost := Slip
		if l.changesPartOf(recv) {
			cost = swap
		}
		l.offerPlain(judge.WrongDeclaration, cost, source.Insert(fn.Recv.List[0].Type.Pos(), "*"))
	}
	params := slices.Collect(f.Signature().Params().Variables())
	for i, v := range params {
		if changes, ok := l.pointing(f, i); ok {
			l.offerPlain(judge.WrongDeclaration, Slip, append([]source.Edit{l.declaredAsPointer(fn.Type.Params, v)}, changes...)...)
		}
	}
}

// hoistEdit offers to make a table once, where each call of a function literal makes its own and returns what it finds there.
func (l *lister) hoistEdit(p placed) {
	declared := l.declaredBy(p.Stmt)
	_, inLiteral := p.fn.node.(*ast.FuncLit)
	if !inLiteral || len(declared) != 1 || !hasLength(declared[0].Type()) || !slices.Contains(p.fn.body.List, p.Stmt) || !l.callsOwn(p.fn.body) {
		return
	}
	consults := func(stmt ast.Stmt) bool {
		return isBaseCase(stmt) && slices.Contains(l.varsIn(stmt), declared[0]) && !l.callsOwn(stmt)
	}
	for _, g := range l.gaps {
		if len(g.after) > 0 && firstTarget(g.after[0]) != nil && source.Encloses(g.after[0], p.Pos()) && slices.ContainsFunc(p.fn.body.List, consults) {
			l.offerPlain(judge.MisplacedStatement, swap, l.removal(p), l.insertion(g, l.Text(p)))
		}
	}
}

// hasParts reports whether t is a struct or an array, whose parts are copied with it.
func hasParts(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return true
	}
	return false
}

// addressEdit offers a pointer in place of a copy whose parts are assigned to.
func (l *lister) addressEdit(assign *ast.AssignStmt) {
	declared := l.defined(assign.Lhs...)
	if len(assign.Lhs) == 1 && declared != nil && l.Route(assign.Rhs[0]) != nil && l.changesPartOf(declared[0]) {
		l.offerPlain(judge.WrongDeclaration, other, source.Insert(assign.Rhs[0].Pos(), "&"))
	}
}

// declaredAsPointer rewrites the field of a list that declares v, which may declare others too.
func (l *lister) declaredAsPointer(list *ast.FieldList, v *types.Var) source.Edit {
	field := list.List[slices.IndexFunc(list.List, func(f *ast.Field) bool { return source.Encloses(f, v.Pos()) })]
	var parts []string
	for _, name := range field.Names {
		if name.Pos() == v.Pos() {
			parts = append(parts, name.Name+" *"+l.Text(field.Type))
		} else {
			parts = append(parts, name.Name+" "+l.Text(field.Type))
		}
	}
	return replace(field, strings.Join(parts, ", "))
}

// pointing returns the changes to the uses of the ith parameter of f, and to its arguments.
// It is not ok unless the parameter is changed in part, or assigned to and handed on, and each argument is a variable.
func (l *lister) pointing(f *types.Func, i int) (changes []source.Edit, ok bool) {
	v, assigned, handed, addressable := f.Signature().Params().At(i), false, false, true
	for _, file := range l.Syntax {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			e, isExpr := n.(ast.Expr)
			if !isExpr {
				return true
			}
			id, _ := e.(*ast.Ident)
			parent := stack[len(stack)-1]
			call, _ := parent.(*ast.CallExpr)
			switch isArgument := call != nil && l.callee(call) == f && i < len(call.Args) && call.Args[i] == e; {
			case isArgument && l.Info.Uses[id] == v:
				handed = true
			case isArgument:
				addressable, changes = addressable && l.Route(e) != nil, append(changes, source.Insert(e.Pos(), "&"))
			case l.Info.Uses[id] == v:
				assigned = assigned || isTarget(operand{e: e, parent: parent})
				changes = append(changes, replace(e, dereferenced(v, e, parent)))
			}
			return true
		})
	}
	return changes, addressable && (assigned && handed || l.changesPartOf(v))
}

func dereferenced(v *types.Var, use ast.Expr, parent ast.Node) string {
	switch parent.(type) {
	case *ast.IndexExpr, *ast.SliceExpr, *ast.SelectorExpr:
		if parent.Pos() == use.Pos() && hasParts(v.Type()) {
			return v.Name()
		} else if parent.Pos() == use.Pos() {
			return "(*" + v.Name() + ")"
		}
	}
	return "*" + v.Name()
}
