package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/spec"
)

// A place is a part of the input, as expressions that are safe to evaluate once more.
type place struct {
	at   []ast.Expr
	puts ast.Expr // what is written there, or nil

	before []ast.Expr // if not nil, they stand for at until the choice is made
}

// unmade returns p as a guard sees it.
func (p place) unmade() place {
	if p.before != nil {
		p.at = p.before
	}
	return p
}

// A locator reads from the code which part of the input each call and guard is about.
// Where the code allows two readings, it gives none.
type locator struct {
	*analysis
	scene spec.Scene
	input types.Type // of the argument that is drawn

	entries map[*Func]place
	calls   map[ast.Stmt]place // by the statement that makes the call
	guards  map[ast.Expr]place // by the condition
}

// Locate makes the probes tell where in the scene the search is.
func (s *Search) Locate(kata *spec.Spec) {
	l := &s.places
	*l = locator{
		analysis: &analysis{graph: newGraph(s.Package), Search: s}, scene: kata.Scene,
		entries: map[*Func]place{}, calls: map[ast.Stmt]place{}, guards: map[ast.Expr]place{},
	}
	if s.Entry == nil || l.scene.As == "" {
		return
	}
	drawn := slices.Index(kata.Signature.Names(), l.scene.Of[0].Name)
	if drawn >= s.Entry.Sig.Params().Len() {
		return
	}
	l.input = s.Entry.Sig.Params().At(drawn).Type()
	for _, f := range s.Funcs {
		l.locate(f)
	}
}

func (l *locator) locate(f *Func) {
	stands := l.standpoint(f)
	if stands != nil {
		l.entries[f] = place{at: pick(paramNames(f), stands)}
	}
	tried := map[ast.Node]place{}
	f.Walk(func(n ast.Node, stack []ast.Node) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !slices.ContainsFunc(f.Calls, func(c Call) bool { return c.Node == n }) {
			return
		}
		if stands != nil {
			direct := slices.ContainsFunc(l.targets(call), func(target *Func) bool { return target.Node == f.Node })
			if direct && len(call.Args) == f.Sig.Params().Len() {
				tried[n] = place{at: pick(call.Args, stands)}
			}
		} else if stmt, lead := leadUp(f, stack); len(callsIn(f, stmt)) == 1 {
			tried[n] = l.chosen(f, call, lead, loops(stack))
			l.calls[stmt] = tried[n]
		}
	})
	for _, g := range f.Guards {
		switch guarded := guardedBy(f, g); {
		case guarded == nil && g.Cond.Pos() < f.Calls[0].Node.Pos():
			l.guards[g.Cond] = l.entries[f] // the call turns itself away
		case len(callsIn(f, guarded)) == 1:
			l.guards[g.Cond] = tried[callsIn(f, guarded)[0]].unmade()
		}
	}
}

// guardedBy returns the code that g keeps from running, or nil if that is the rest of the function.
func guardedBy(f *Func, g Guard) (guarded ast.Node) {
	f.Walk(func(n ast.Node, stack []ast.Node) {
		switch around := loops(stack); {
		case n != g.Cond:
		case g.Kind != Leaves:
			guarded = stack[len(stack)-1]
		case around != nil:
			guarded = around[len(around)-1]
		}
	})
	return guarded
}

func callsIn(f *Func, n ast.Node) (calls []ast.Node) {
	for _, c := range f.Calls {
		if n != nil && n.Pos() <= c.Node.Pos() && c.Node.End() <= n.End() {
			calls = append(calls, c.Node)
		}
	}
	return calls
}

// leadUp returns the statement that makes the call atop stack, and those
// that run before it, back to the last recursive call or the top of the loop.
func leadUp(f *Func, stack []ast.Node) (stmt ast.Stmt, lead []ast.Node) {
	for i := len(stack) - 1; i > 0; i-- {
		var siblings []ast.Stmt
		switch parent := stack[i-1].(type) {
		case *ast.BlockStmt:
			siblings = parent.List
		case *ast.CaseClause:
			siblings = parent.Body
		case *ast.ForStmt, *ast.RangeStmt:
			return stmt, lead
		}
		own := slices.IndexFunc(siblings, func(s ast.Stmt) bool { return s == stack[i] })
		if own < 0 || is[*ast.CaseClause](stack[i]) || is[*ast.CommClause](stack[i]) {
			continue
		}
		if stmt == nil {
			stmt = siblings[own]
		}
		for _, before := range slices.Backward(siblings[:own]) {
			if f.RecursesIn(before) {
				return stmt, lead
			}
			if is[*ast.AssignStmt](before) || is[*ast.ExprStmt](before) {
				lead = append(lead, before)
			}
		}
	}
	return stmt, lead
}

func paramNames(f *Func) (names []ast.Expr) {
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			names = append(names, name)
		}
	}
	return names
}

func pick(list []ast.Expr, positions []int) (picked []ast.Expr) {
	for _, i := range positions {
		picked = append(picked, list[i])
	}
	return picked
}

// readable reports whether e has no effects, and its names mean at pos what they mean where it stands.
func (l *locator) readable(e ast.Expr, pos token.Pos) bool {
	all := func(parts ...ast.Expr) bool {
		return !slices.ContainsFunc(parts, func(part ast.Expr) bool { return part != nil && !l.readable(part, pos) })
	}
	switch e := e.(type) {
	case *ast.BasicLit:
		return !strings.Contains(e.Value, "\n")
	case *ast.Ident:
		_, meant := l.p.Types.Scope().Innermost(pos).LookupParent(e.Name, pos)
		return meant != nil && meant == l.p.Info.ObjectOf(e)
	case *ast.ParenExpr:
		return all(e.X)
	case *ast.SelectorExpr:
		return all(e.X)
	case *ast.BinaryExpr:
		return all(e.X, e.Y)
	case *ast.IndexExpr:
		return all(e.X, e.Index)
	case *ast.SliceExpr:
		return all(e.X, e.Low, e.High, e.Max)
	case *ast.CallExpr:
		return (l.p.Info.Types[e.Fun].IsType() || l.isBuiltin(e.Fun, "len")) && all(e.Fun) && all(e.Args...)
	}
	return false
}

func (l *locator) isBuiltin(fun ast.Expr, name string) bool {
	id, ok := fun.(*ast.Ident)
	return ok && l.p.Info.ObjectOf(id) == types.Universe.Lookup(name)
}

// trying returns the probe that reports p at pos, or "" if p cannot be read there.
func (e *editor) trying(p place, pos token.Pos) string {
	var parts []string
	for _, part := range p.at {
		if !e.places.readable(part, pos) {
			return ""
		}
		parts = append(parts, types.ExprString(part))
	}
	if parts == nil {
		return ""
	}
	var puts []string
	if p.puts != nil && e.places.readable(p.puts, pos) {
		puts = append(puts, types.ExprString(p.puts))
	}
	return e.Code("§probe.Trying(%s, %s)", e.scope(parts), e.scope(puts))
}

// announce puts the probe for p before the statement at pos.
func (e *editor) announce(p place, pos token.Pos) {
	if trying := e.trying(p, pos); trying != "" {
		e.Insert(pos, "_ = §probe.Recording() && %s;", trying)
	}
}

// introduce shows the probes the input, and announces the choice before each recursive call.
func (e *editor) introduce() {
	if e.places.analysis == nil || e.Entry == nil {
		return
	}
	var letters string
	for _, file := range e.Package.Files {
		letters += probe.BeyondASCII(string(file.Data))
	}
	args := []string{strconv.Quote(letters)}
	for v := range e.Entry.Sig.Params().Variables() {
		if v.Name() != "" && v.Name() != "_" {
			args = append(args, v.Name())
		}
	}
	e.Insert(e.Entry.Body.Lbrace+1, "if §probe.Unacquainted() { §probe.Given(%s) };", strings.Join(args, ", "))
	for stmt, p := range e.places.calls {
		e.announce(p, stmt.Pos())
	}
}
