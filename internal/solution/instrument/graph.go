package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// A graph knows where values go and so who calls whom. It ignores the order of
// statements, and takes a field of all structs of a type as one variable.
type graph struct {
	p       *source.Package
	funcs   []*Func
	byNode  map[ast.Node]*Func
	holds   map[types.Object][]*Func
	flows   []flow
	callees map[*Func][]*Func
	ranged  map[ast.Node]bool // expressions that a loop ranges over
	copied  map[ast.Node]bool // sources of the built-in copy
}

// A flow puts a value, or a part of it, into a variable or a part of that.
type flow struct {
	to   *types.Var
	from ast.Expr
}

func newGraph(p *source.Package) *graph {
	g := &graph{p: p, byNode: map[ast.Node]*Func{}, holds: map[types.Object][]*Func{}, callees: map[*Func][]*Func{}, ranged: map[ast.Node]bool{}, copied: map[ast.Node]bool{}}
	p.Walk(g.declare)
	// A function that reaches a variable shows new calls, whose arguments may be functions in turn.
	for grown := true; grown; {
		g.flows, grown = nil, false
		p.Walk(g.addFlows)
		for _, fl := range g.flows {
			before := len(g.holds[fl.to])
			g.holds[fl.to] = add(g.holds[fl.to], g.values(fl.from)...)
			grown = grown || len(g.holds[fl.to]) > before
		}
	}
	for _, f := range g.funcs {
		f.Walk(func(n ast.Node, _ []ast.Node) { g.callees[f] = add(g.callees[f], g.targets(n)...) })
	}
	for _, fl := range g.flows {
		if f := g.byNode[ast.Unparen(fl.from)]; f != nil && !f.callback && fl.to.Kind() != types.ResultVar {
			f.Name, f.named = fl.to.Name(), true
		}
	}
	return g
}

func (g *graph) declare(n ast.Node, stack []ast.Node) {
	f := &Func{Name: "func", Node: n, Parent: g.enclosing(stack)}
	switch n := n.(type) {
	case *ast.RangeStmt:
		g.ranged[n.X] = true
	case *ast.FuncDecl:
		if obj, ok := g.p.Info.Defs[n.Name].(*types.Func); ok {
			f.Name, f.named, f.Type, f.Body, f.Sig = obj.Name(), true, n.Type, n.Body, obj.Signature()
			if n.Body != nil {
				g.holds[obj] = []*Func{f}
			}
		}
	case *ast.FuncLit:
		f.Type, f.Body = n.Type, n.Body
		f.Sig, _ = g.underlying(n).(*types.Signature)
		f.callback = is[*ast.CallExpr](stack[len(stack)-1])
		if f.Parent != nil {
			f.Name = f.Parent.Name
		}
	}
	if f.Body != nil && f.Sig != nil {
		g.funcs, g.byNode[n] = append(g.funcs, f), f
	}
}

func (g *graph) enclosing(stack []ast.Node) *Func {
	for _, n := range slices.Backward(stack) {
		if f := g.byNode[n]; f != nil {
			return f
		}
	}
	return nil
}

// held returns the functions that obj may stand for.
func (g *graph) held(obj types.Object) (found []*Func) {
	method, ok := obj.(*types.Func)
	if !ok || method.Signature().Recv() == nil || !types.IsInterface(method.Signature().Recv().Type()) {
		return g.holds[obj]
	}
	for _, f := range g.funcs {
		if f.Sig.Recv() != nil && f.Name == method.Name() {
			found = append(found, f)
		}
	}
	return found
}

// values returns the functions that e may be, or hold as elements.
func (g *graph) values(e ast.Expr) (found []*Func) {
	switch e := ast.Unparen(e).(type) {
	case *ast.FuncLit:
		if f := g.byNode[e]; f != nil {
			return []*Func{f}
		}
	case *ast.Ident, *ast.SelectorExpr:
		return slices.Clip(g.held(g.object(e)))
	case *ast.IndexExpr:
		return g.values(e.X)
	case *ast.IndexListExpr:
		return g.values(e.X)
	case *ast.StarExpr:
		return g.values(e.X)
	case *ast.UnaryExpr:
		return g.values(e.X)
	case *ast.TypeAssertExpr:
		return g.values(e.X)
	case *ast.KeyValueExpr:
		return g.values(e.Value)
	case *ast.CompositeLit:
		if !is[*types.Struct](pointee(g.underlying(e))) {
			return g.allValues(e.Elts)
		}
	case *ast.CallExpr:
		if g.p.Info.Types[e.Fun].IsType() || g.builtin(e) == "append" {
			return g.allValues(e.Args)
		}
		for _, f := range g.values(e.Fun) {
			for result := range f.Sig.Results().Variables() {
				found = add(found, g.holds[result]...)
			}
		}
	}
	return found
}

func (g *graph) allValues(list []ast.Expr) (found []*Func) {
	for _, e := range list {
		found = add(found, g.values(e)...)
	}
	return found
}

// targets returns the functions that evaluating n may call. A library is taken to call those that it is given.
func (g *graph) targets(n ast.Node) (found []*Func) {
	if call, ok := n.(*ast.CallExpr); ok && g.p.IsFuncCall(call) {
		if found = g.values(call.Fun); len(found) == 0 {
			found = g.allValues(call.Args)
		}
	}
	if g.ranged[n] && is[*types.Signature](g.underlying(n.(ast.Expr))) {
		found = add(found, g.values(n.(ast.Expr))...)
	}
	return found
}

// reach returns from and all that they can call, in source order, never entering those in avoid.
func (g *graph) reach(from, avoid []*Func) []*Func {
	seen := map[*Func]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if f := queue[0]; !seen[f] && !slices.Contains(avoid, f) {
			seen[f], queue = true, append(queue, g.callees[f]...)
		}
	}
	return slices.DeleteFunc(slices.Clone(g.funcs), func(f *Func) bool { return !seen[f] })
}

// recursive returns the functions on cycles. A literal with no name is
// left out where a named function stands for its cycle, and a callback wherever there is another choice.
func (g *graph) recursive(entries []*Func) (found []*Func) {
	reached := g.reach(entries, nil)
	take := func(wanted func(*Func) bool) {
		taken := slices.Clone(found)
		for _, f := range reached {
			if wanted(f) && slices.Contains(g.reach(g.callees[f], taken), f) {
				found = append(found, f)
			}
		}
	}
	take(func(f *Func) bool { return f.named })
	take(func(f *Func) bool { return !f.callback })
	if found == nil {
		take(func(*Func) bool { return true })
	}
	slices.SortFunc(found, func(a, b *Func) int { return int(a.Node.Pos() - b.Node.Pos()) })
	return found
}

// starters are the library's functions that run their argument in another goroutine.
var starters = []string{"(*sync.WaitGroup).Go", "time.AfterFunc", "context.AfterFunc", "iter.Pull", "iter.Pull2"}

// goroutine returns a place that starts a goroutine, or token.NoPos.
func (g *graph) goroutine(entries []*Func) token.Pos {
	roots := slices.Clone(entries)
	for _, f := range g.funcs {
		if f.Name == "init" {
			roots = append(roots, f)
		}
	}
	for _, f := range g.reach(roots, nil) {
		for n := range ast.Preorder(f.Body) {
			id, _ := n.(*ast.Ident)
			if fn, ok := g.p.Info.Uses[id].(*types.Func); is[*ast.GoStmt](n) || ok && slices.Contains(starters, fn.FullName()) {
				return n.Pos()
			}
		}
	}
	return token.NoPos
}
