package edit

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// sharings returns, for each parameter that fn changes to no effect on its caller, and for a receiver that is a copy,
// the changes that make a pointer of it. The writer may have expected the caller to see the new value.
func (l *lister) sharings(fn *ast.FuncDecl) (all [][]source.Edit) {
	f, ok := l.Info.Defs[fn.Name].(*types.Func)
	if !ok || fn.Body == nil || fn.Name.Name == l.Entry {
		return nil
	}
	if recv := f.Signature().Recv(); recv != nil && hasParts(recv.Type()) {
		all = append(all, []source.Edit{source.Insert(fn.Recv.List[0].Type.Pos(), "*")})
	}
	params := slices.Collect(f.Signature().Params().Variables())
	for i, v := range params {
		if changes, ok := l.pointing(f, i); ok {
			all = append(all, append([]source.Edit{l.declaredAsPointer(fn.Type.Params, v)}, changes...))
		}
	}
	return all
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
