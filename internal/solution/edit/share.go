package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits that share what was copied, or copy what was shared.

// sharingEdits offers to make a pointer of each parameter that fn changes to no effect on its caller, and of a receiver
// that is a copy. The writer may have expected the caller to see the new value.
func (l *lister) sharingEdits(fn *ast.FuncDecl) {
	f, ok := l.Info.Defs[fn.Name].(*types.Func)
	if !ok || fn.Body == nil || fn.Name.Name == l.Entry {
		return
	}
	if recv := f.Signature().Recv(); recv != nil && !isPointer(recv.Type()) {
		changes, assigned, _ := l.pointing(f, recv)
		changes = slices.Insert(changes, 0, source.Insert(fn.Recv.List[0].Type.Pos(), "*"))
		if assigned || l.changesPartOf(recv) {
			l.offerPlain(judge.WrongDeclaration, swap, changes...)
		} else if hasParts(recv.Type()) {
			l.offerPlain(judge.WrongDeclaration, Slip, changes...)
		}
	}
	var exchanged []*types.Var // by a helper that does nothing else
	var all []source.Edit
	for v := range f.Signature().Params().Variables() {
		switch changes, assigned, handed := l.pointing(f, v); {
		case changes == nil:
		case assigned && handed || l.changesPartOf(v):
			l.offerPlain(judge.WrongDeclaration, Slip, append(l.declaredAsPointers(fn.Type.Params, v), changes...)...)
		case assigned && len(fn.Body.List) <= 3 && f.Signature().Results().Len() == 0:
			exchanged, all = append(exchanged, v), append(all, changes...)
		}
	}
	if exchanged != nil {
		l.offerPlain(judge.WrongDeclaration, Slip, append(l.declaredAsPointers(fn.Type.Params, exchanged...), all...)...)
	}
}

// unhidingEdits offers to let fn change an outer variable, where it changes a parameter that hides that one.
func (l *lister) unhidingEdits(fn *ast.FuncLit) {
	for name := range source.All[*ast.Ident](fn.Type.Params) {
		if v, ok := l.Info.Defs[name].(*types.Var); ok && source.HiddenBy(v) != nil && l.writesTo(fn.Body, v) {
			l.offerPlain(judge.WrongDeclaration, Slip, replace(name, "_"))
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

// declaredAsPointers rewrites the fields of a list that declare vars, and may declare others too.
func (l *lister) declaredAsPointers(list *ast.FieldList, vars ...*types.Var) (changes []source.Edit) {
	for _, field := range list.List {
		var parts []string
		for _, name := range field.Names {
			star := " "
			if slices.ContainsFunc(vars, func(v *types.Var) bool { return v.Pos() == name.Pos() }) {
				star = " *"
			}
			parts = append(parts, name.Name+star+l.Text(field.Type))
		}
		if slices.ContainsFunc(vars, func(v *types.Var) bool { return source.Encloses(field, v.Pos()) }) {
			changes = append(changes, replace(field, strings.Join(parts, ", ")))
		}
	}
	return changes
}

// pointing returns the changes to the uses of a parameter or the receiver of f and to its arguments, or nil unless each of those is a variable.
// It also tells whether f assigns to it, and hands it on to itself.
func (l *lister) pointing(f *types.Func, v *types.Var) (changes []source.Edit, assigned, handed bool) {
	i, addressable := slices.Index(slices.Collect(f.Signature().Params().Variables()), v), true
	l.Walk(func(n ast.Node, stack []ast.Node) {
		e, isExpr := n.(ast.Expr)
		if !isExpr {
			return
		}
		id, _ := e.(*ast.Ident)
		parent := stack[len(stack)-1]
		call, _ := parent.(*ast.CallExpr)
		switch isArgument := call != nil && l.Callee(call) == f && i >= 0 && slices.Index(call.Args, e) == i; {
		case isArgument && l.Info.Uses[id] == v:
			handed = true
		case isArgument:
			addressable, changes = addressable && l.Route(e) != nil, append(changes, source.Insert(e.Pos(), "&"))
		case l.Info.Uses[id] == v:
			assigned = assigned || isTarget(operand{e: e, parent: parent})
			if text := dereferenced(v, e, parent); text != v.Name() {
				changes = append(changes, replace(e, text))
			}
		}
	})
	if !addressable {
		return nil, false, false
	}
	return changes, assigned, handed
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

// copyEdits offers a copy of a slice or a map that is handed on or kept.
func (l *lister) copyEdits(o operand, t types.Type) {
	if !hasLength(t) || is(t, types.IsString) || !l.forRepairs() || isTarget(o) || l.isMake(o.e) {
		return
	}
	cost := other
	offerClone := func() { l.offer(o.site, judge.MissingCopy, cost, replace(o.e, "slices.Clone("+l.Text(o.e)+")")) }
	switch parent := o.parent.(type) {
	case *ast.IndexExpr, *ast.SliceExpr:
		return
	case *ast.CallExpr:
		if l.isOwnCall(parent) {
			cost = Slip // a copy for each call does the work of an undo, which is the better lesson
		} else if l.reworks(parent, o.e) {
			l.given(slicesAreReused, offerClone)
			return
		} else if callee := l.Callee(parent); callee == nil || callee.Name() != "append" {
			return
		} else if o.e != parent.Args[0] && !parent.Ellipsis.IsValid() {
			cost = swap // it is being recorded
		}
	}
	list, ok := source.Core(t).(*types.Slice)
	if !ok {
		fact, mends := mapsAreShared, judge.MissingCopy
		// A switched loop takes a map's keys beforehand. So where its copy is the mend, any edit that changes nothing survives too.
		if ranged := o.parent == nil && o.mends == judge.LoopBound; ranged {
			fact, mends, cost = mapsStayLive, o.mends, 0
		}
		l.given(fact, func() { l.offer(o.site, mends, cost, replace(o.e, "maps.Clone("+l.Text(o.e)+")")) })
		return
	}
	if declares := o.parent == nil && o.mends == judge.WrongValue; declares && l.Route(o.e) != nil {
		l.given(slicesAreShared, offerClone)
	} else {
		offerClone()
	}
	if isSlice(list.Elem()) {
		l.offer(o.site, judge.MissingCopy, Slip+1, replace(o.e, fmt.Sprintf(
			"func(rows %s) (copied %[1]s) { for _, row := range rows { copied = append(copied, slices.Clone(row)) }; return copied }(%s)", l.spell(t), l.Text(o.e))))
	}
}

// reworks reports whether call hands list to package slices and gets one like it back, which may lie in the same array.
func (l *lister) reworks(call *ast.CallExpr, list ast.Expr) bool {
	callee, ok := l.Callee(call).(*types.Func)
	return ok && callee.Pkg() != nil && callee.Pkg().Path() == "slices" && list == call.Args[0] && types.Identical(l.typeOf(call), l.typeOf(list))
}

// sortedCopyEdit offers to let a search sort a copy of a list, under the list's own name, for the rest of the block.
func (l *lister) sortedCopyEdit(p placed) {
	stmt, ok := p.Stmt.(*ast.ExprStmt)
	if !ok || !l.sorts(stmt) || !l.recursesIn(p.fn, p.fn.body) {
		return
	}
	if call, ok := stmt.X.(*ast.CallExpr); ok && len(call.Args) > 0 && token.IsIdentifier(l.Text(call.Args[0])) {
		indent, _ := l.indentAt(p.Pos())
		l.offerPlain(judge.MissingCopy, other, source.Insert(p.Pos(), fmt.Sprintf("%s := slices.Clone(%[1]s)\n%s", l.Text(call.Args[0]), indent)))
	}
}
