package instrument

import (
	"go/ast"
	"go/types"
	"slices"
)

func (g *graph) addFlows(n ast.Node, stack []ast.Node) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		for i, lhs := range n.Lhs {
			g.addFlow(g.p.Holder(lhs), n.Rhs, i)
		}
	case *ast.ValueSpec:
		for i, name := range n.Names {
			g.addFlow(g.p.Holder(name), n.Values, i)
		}
	case *ast.RangeStmt:
		g.addFlow(g.p.Holder(n.Key), []ast.Expr{n.X}, 0)
		g.addFlow(g.p.Holder(n.Value), []ast.Expr{n.X}, 0)
	case *ast.ReturnStmt:
		if f := g.enclosing(stack); f != nil {
			for i := range f.Sig.Results().Len() {
				g.addFlow(f.Sig.Results().At(i), n.Results, i)
			}
		}
	case *ast.CompositeLit:
		if fields, ok := pointee(g.underlying(n)).(*types.Struct); ok {
			for i, item := range n.Elts {
				if pair, ok := item.(*ast.KeyValueExpr); ok {
					g.addFlow(g.p.Holder(pair.Key), []ast.Expr{pair.Value}, 0)
				} else {
					g.addFlow(fields.Field(i).Origin(), n.Elts, i)
				}
			}
		}
	case *ast.CallExpr:
		if g.builtin(n) == "copy" {
			g.addFlow(g.p.Holder(n.Args[0]), n.Args, 1)
			g.copied[n.Args[len(n.Args)-1]] = true
		}
		for _, f := range g.values(n.Fun) {
			g.flows = append(g.flows, g.bindings(n, f)...)
		}
	}
}

// addFlow notes that to gets the i-th of values, or a part of the only one.
func (g *graph) addFlow(to *types.Var, values []ast.Expr, i int) {
	if to != nil && len(values) > 0 {
		g.flows = append(g.flows, flow{to, values[min(i, len(values)-1)]})
	}
}

// bindings pairs f's receiver and parameters with what call passes for them.
func (g *graph) bindings(call *ast.CallExpr, f *Func) (found []flow) {
	params, args := f.params(), call.Args
	if f.Sig.Recv() != nil {
		if sel, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); !ok || !is[*types.Func](g.object(sel)) {
			params = params[1:] // a method value, bound earlier
		} else if !g.p.Info.Types[sel.X].IsType() {
			args = append([]ast.Expr{sel.X}, args...)
		}
	}
	for i, arg := range args {
		if len(params) > 0 {
			found = append(found, flow{params[min(i, len(params)-1)], arg})
		}
	}
	return found
}

// mentions returns the variables and fields that e reads, with a function's results standing for a call of it.
func (g *graph) mentions(e ast.Expr) (found []*types.Var) {
	ast.Inspect(e, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			found = add(found, g.p.Route(n)...)
		case *ast.SelectorExpr:
			if field, ok := g.object(n).(*types.Var); ok {
				found = add(found, field)
				return false
			}
		case *ast.CallExpr:
			callees := g.values(n.Fun)
			for _, f := range callees {
				found = add(found, slices.Collect(f.Sig.Results().Variables())...)
			}
			return len(callees) == 0
		}
		return !is[*ast.FuncLit](n)
	})
	return found
}

// sources returns vars and all that they are computed from, along the flows that follow accepts.
func (g *graph) sources(vars []*types.Var, follow func(flow) bool) []*types.Var {
	for i := 0; i < len(vars); i++ {
		for _, fl := range g.flows {
			if fl.to == vars[i] && follow(fl) {
				vars = add(vars, g.mentions(fl.from)...)
			}
		}
	}
	return vars
}

// aliases returns vars with the parameters and fields through which they are handed on.
func (g *graph) aliases(vars []*types.Var) []*types.Var {
	for i := 0; i < len(vars); i++ {
		for _, fl := range g.flows {
			if g.p.Holder(fl.from) == vars[i] && refers(fl.to.Type()) && (fl.to.IsField() || fl.to.Kind() == types.ParamVar) &&
				types.Identical(pointee(fl.to.Type()), pointee(vars[i].Type())) {
				vars = add(vars, fl.to)
			}
		}
	}
	return vars
}

// A write changes what target names.
type write struct {
	target ast.Expr
	deep   bool // it changes what the variable holds or points to, and does not just give it a new value
	node   ast.Node
}

// inPlace are the functions of packages sort, slices and maps, and the built-in ones, that change their first argument.
var inPlace = []string{"copy", "clear", "delete", "Copy", "DeleteFunc", "Ints", "Reverse", "Slice", "SliceStable", "Sort", "SortFunc", "SortStableFunc", "Strings"}

func (g *graph) writes(funcs []*Func) (found []write) {
	for _, f := range funcs {
		f.Walk(func(n ast.Node, _ []ast.Node) {
			switch n := n.(type) {
			case *ast.AssignStmt:
				for _, lhs := range n.Lhs {
					found = append(found, write{lhs, !is[*ast.Ident](lhs), n})
				}
			case *ast.IncDecStmt:
				found = append(found, write{n.X, !is[*ast.Ident](n.X), n})
			case *ast.CallExpr:
				if target := g.changedByLibrary(n); target != nil {
					found = append(found, write{target, true, n})
				}
			}
		})
	}
	return found
}

// changedByLibrary returns the operand that a call of code outside the package may change, or nil.
func (g *graph) changedByLibrary(call *ast.CallExpr) ast.Expr {
	obj := g.object(call.Fun)
	if obj == nil || obj.Pkg() == g.p.Types {
		return nil
	}
	if fn, ok := obj.(*types.Func); ok && fn.Signature().Recv() != nil {
		if is[*types.Pointer](fn.Signature().Recv().Type()) {
			return ast.Unparen(call.Fun).(*ast.SelectorExpr).X
		}
	} else if len(call.Args) > 0 && (slices.Contains(inPlace, obj.Name()) || is[*types.Pointer](g.underlying(call.Args[0]))) {
		return call.Args[0]
	}
	return nil
}
