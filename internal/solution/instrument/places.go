package instrument

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A place is a part of the input, as expressions that are safe to evaluate once more.
type place struct {
	at   []ast.Expr
	puts ast.Expr // what is written there, or nil

	before []ast.Expr // if not nil, they stand for at until the choice is made
	unless []ast.Expr // if one holds, the call is nowhere
	mask   bool       // the last of at is a set of bits, and stands for the number of its lowest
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
	scene   spec.Scene
	input   types.Type   // of the argument that is drawn
	holders []*types.Var // of its items

	entries map[*Func]place
	calls   map[ast.Stmt]place // by the statement that makes the call, if it is the first there
	later   map[ast.Node]place // by the call before it in that statement
	guards  map[ast.Expr]place // by the condition
}

// Locate makes the probes tell where in the scene the search is.
func (s *Search) Locate(kata *spec.Spec) {
	l := &s.places
	*l = locator{
		analysis: l.analysis, scene: kata.Scene,
		entries: map[*Func]place{}, calls: map[ast.Stmt]place{}, later: map[ast.Node]place{}, guards: map[ast.Expr]place{},
	}
	if s.Entry == nil || l.scene.As == "" {
		return
	}
	drawn := slices.Index(kata.Signature.Names(), l.scene.Of[0].Name)
	if drawn >= s.Entry.Sig.Params().Len() {
		return
	}
	input := s.Entry.Sig.Params().At(drawn)
	l.input = input.Type()
	l.findHolders(input)
	for _, f := range s.Funcs {
		l.locate(f)
	}
}

func (l *locator) locate(f *Func) {
	var tried map[ast.Node]place
	if stands := l.standpoint(f); stands != nil {
		entry := stands.in(paramNames(f))
		entry.unless = endsBeforeLooking(f, entry)
		l.entries[f], tried = entry, l.steps(f, stands)
	} else if !l.serves(f) {
		tried = l.choices(f, func(call ast.Node, _ []ast.Stmt) bool { return f.RecursesAt(call) })
		looping := !slices.ContainsFunc(f.Calls, func(c Call) bool { return c.Loops == nil })
		if looping && !l.isRecursive(l.Entry) { // it may make the first choice itself, in a loop like f's
			l.choices(l.Entry, func(call ast.Node, around []ast.Stmt) bool {
				return around != nil && slices.Contains(l.targets(call), f)
			})
		}
	}
	for _, g := range f.Guards {
		guarded := guardedBy(f, g)
		if guarded == nil && g.Cond.Pos() < f.Calls[0].Node.Pos() {
			l.guards[g.Cond] = l.entries[f] // the call turns itself away
			continue
		}
		var kept []place
		for _, call := range callsIn(f, guarded) {
			kept = append(kept, tried[call].unmade())
		}
		l.guards[g.Cond] = only(kept)
	}
}

// serves reports whether f only works for another recursion, as a test for a palindrome may.
func (l *locator) serves(f *Func) bool {
	below := l.reach([]*Func{f}, nil)
	return slices.ContainsFunc(l.Funcs, func(g *Func) bool {
		return !slices.Contains(below, g) && slices.Contains(l.reach([]*Func{g}, nil), f)
	})
}

// steps returns where each call of a walk goes.
func (l *locator) steps(f *Func, stands standpoint) map[ast.Node]place {
	tried := map[ast.Node]place{}
	for _, c := range f.Calls {
		if call, ok := c.Node.(*ast.CallExpr); ok && slices.Contains(l.targets(call), f) && len(call.Args) == f.Sig.Params().Len() {
			tried[call] = stands.in(call.Args)
		}
	}
	return tried
}

// choices returns what is taken before each wanted call of f, and has it announced.
func (l *locator) choices(f *Func, wanted func(call ast.Node, around []ast.Stmt) bool) map[ast.Node]place {
	tried, latest := map[ast.Node]place{}, map[ast.Stmt]*ast.CallExpr{}
	f.Walk(func(n ast.Node, stack []ast.Node) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !wanted(call, loops(stack)) {
			return
		}
		stmt, lead := leadUp(f, append(slices.Clip(stack), n))
		if stmt == nil {
			return
		}
		tried[n] = l.chosen(f, call, lead, loops(stack))
		if before := latest[stmt]; before == nil {
			l.calls[stmt] = tried[n]
		} else if before.End() < call.Pos() && !is[*types.Tuple](l.underlying(before)) {
			l.later[before] = tried[n]
		}
		latest[stmt] = call
	})
	return tried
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
		siblings := source.Statements(stack[i-1])
		switch parent := stack[i-1].(type) {
		case *ast.ForStmt:
			return stmt, lead
		case *ast.RangeStmt:
			if stack[i] != parent.X { // or else the call is made before the loop, for its answers
				return stmt, lead
			}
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
			if is[*ast.AssignStmt](before) || is[*ast.IncDecStmt](before) || is[*ast.ExprStmt](before) {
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
