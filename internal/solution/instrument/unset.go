package instrument

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// Unset are the variables and fields that a solution reads, and never gives anything but an empty value, in source order.
type Unset []*types.Var

// FindUnset follows each variable through all its names. What it cannot follow counts as set, so that the finding is sure.
func FindUnset(p *source.Package) (unset Unset) {
	g := newGraph(p)
	set := slices.Concat(g.handedBack(), g.setInPlace(), g.escaped())
	var shares []flow
	for _, fl := range g.flows {
		if p.Holder(fl.from) != nil && (refers(fl.to.Type()) || fl.to.Kind() == types.ParamVar) {
			shares = append(shares, fl)
		} else if !g.isEmpty(fl.from) {
			set = add(set, fl.to)
		}
	}
	for i := 0; i < len(set); i++ {
		for _, fl := range shares {
			if from := p.Holder(fl.from); fl.to == set[i] || from == set[i] {
				set = add(set, fl.to, from)
			}
		}
	}
	for _, v := range g.readData() {
		// One struct can be converted to another, so a field goes by its name.
		isSet := slices.ContainsFunc(set, func(w *types.Var) bool { return w == v || v.IsField() && w.IsField() && w.Name() == v.Name() })
		isSecondName := slices.ContainsFunc(shares, func(fl flow) bool { return fl.to == v && p.Holder(fl.from) != v })
		if !isSet && !isSecondName {
			unset = append(unset, v)
		}
	}
	slices.SortFunc(unset, func(a, b *types.Var) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return unset
}

// Fact says that v is unset, or is "" if it is not.
func (u Unset) Fact(v *types.Var) string {
	if !slices.Contains(u, v) {
		return ""
	}
	name := v.Name()
	if v.IsField() {
		name = "The field " + name
	}
	basic, ok := v.Type().Underlying().(*types.Basic)
	if !ok {
		return name + " stays as it starts: nothing is ever put into it."
	}
	zero := map[types.BasicInfo]string{types.IsBoolean: "false", types.IsString: `""`}[basic.Info()]
	return fmt.Sprintf("%s is never anything but %s.", name, cmp.Or(zero, "0"))
}

// readData returns the declared variables and fields that are read, and that hold a basic value or a collection.
func (g *graph) readData() (found []*types.Var) {
	declared := map[types.Object]bool{}
	for _, obj := range g.p.Info.Defs {
		declared[obj] = true
	}
	writes := g.writes(g.funcs)
	for _, id := range source.Every[*ast.Ident](g.p) {
		v, ok := g.object(id).(*types.Var)
		if !ok || g.p.Info.Uses[id] == nil || !declared[v] || slices.ContainsFunc(writes, func(w write) bool { return w.target.End() == id.End() }) {
			continue
		}
		switch v.Type().Underlying().(type) {
		case *types.Basic, *types.Slice, *types.Array, *types.Map:
			// The judge or a library may set an exported field, and a method an embedded one.
			if v.Kind() == types.LocalVar || v.Kind() == types.PackageVar || v.IsField() && !v.Exported() && !v.Embedded() {
				found = add(found, v)
			}
		}
	}
	return found
}

// handedBack returns the results that the solution's own calls get, and may go on to fill.
func (g *graph) handedBack() (set []*types.Var) {
	for _, callees := range g.callees {
		for _, f := range callees {
			set = slices.AppendSeq(set, f.Sig.Results().Variables())
		}
	}
	return set
}

// setInPlace returns what is changed other than by getting a whole new value.
func (g *graph) setInPlace() (set []*types.Var) {
	for _, w := range g.writes(g.funcs) {
		route := g.p.Route(w.target)
		assign, ok := w.node.(*ast.AssignStmt)
		if ok && (assign.Tok == token.ASSIGN || assign.Tok == token.DEFINE) && !is[*ast.IndexExpr](ast.Unparen(w.target)) && route != nil {
			route = route[:len(route)-1]
		}
		set = add(set, route...)
	}
	return set
}

// escaped returns what is handed on, in a form that lets it be changed, by a way that is no flow.
func (g *graph) escaped() (set []*types.Var) {
	g.p.Walk(func(n ast.Node, stack []ast.Node) {
		e, ok := n.(ast.Expr)
		if !ok || !g.p.Info.Types[e].IsValue() {
			return
		}
		escapes := refers(g.underlying(e)) && !slices.ContainsFunc(g.flows, func(fl flow) bool { return fl.from == e })
		switch parent := stack[len(stack)-1].(type) {
		case *ast.SelectorExpr:
			escapes = is[*types.Func](g.object(parent))
		case *ast.CallExpr:
			escapes = escapes && g.builtin(parent) != "len" && !g.onlyReads(parent)
		case *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr, *ast.ParenExpr, *ast.UnaryExpr, *ast.BinaryExpr, *ast.RangeStmt, *ast.AssignStmt:
			escapes = false
		}
		if escapes {
			set = add(set, g.p.Route(e)...)
		}
	})
	return set
}

// onlyReads reports whether call is one of the usual ways to make an answer of a flat list.
func (g *graph) onlyReads(call *ast.CallExpr) bool {
	f, ok := g.object(call.Fun).(*types.Func)
	if !ok || f.FullName() != "slices.Clone" && f.FullName() != "strings.Join" {
		return false
	}
	list, ok := g.underlying(call.Args[0]).(*types.Slice)
	return ok && !refers(list.Elem())
}

// isEmpty reports whether e is a zero, or makes something with nothing in it.
func (g *graph) isEmpty(e ast.Expr) bool {
	literal, ok := e.(*ast.CompositeLit)
	return ok && literal.Elts == nil || g.p.BuiltinCall(e, "make") != nil || slices.Contains([]string{"0", "false", `""`, "nil"}, g.constant(e))
}
