// Package instrument finds the search in a learner's package and adds probes to it.
//
// [Analyze] only describes; [Search.Traced], [Search.Examined] and [Search.Counted] only edit,
// through a [Script], which also serves the experiments of a diagnosis. The
// description is a reading of how the code looks, so it can miss an answer or a
// guard. The edits keep every line number and evaluate nothing twice, so a
// misreading changes what is shown and never what is computed.
package instrument

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// A Search describes the recursion that a solution's function can reach. Lists are in source order.
type Search struct {
	Package *source.Package
	Entry   *Func   // the kata's function; nil if it is a variable of unknown value
	Funcs   []*Func // the recursive functions
	Helpers []*Func // the others that these can call

	Path       string    // the Name of the State that is evidently the path, or ""
	Concurrent token.Pos // where a goroutine is started, if one is

	places locator // has none until Locate
}

// A Func is a declared function, a method or a function literal.
type Func struct {
	Name   string // for a literal, that of the variable that holds it or else of the function around it
	Node   ast.Node
	Type   *ast.FuncType
	Body   *ast.BlockStmt
	Sig    *types.Signature
	Parent *Func // the function around a literal

	Args    []*types.Var // the parameters that describe a call: not State, results, functions or blanks
	State   []State      // what can be named at the start of Body
	Calls   []Call
	Answers []Answer
	Guards  []Guard

	named    bool
	callback bool // a literal written as an argument
}

// A State is a variable that outlives a call and that the search writes. Collected answers are not State.
type State struct {
	Name  string
	Var   *types.Var
	Field *types.Var // if not nil, the state is this field of Var, which may be a nil pointer
}

// Object returns the field, or else the variable, that s is.
func (s State) Object() *types.Var { return cmp.Or(s.Field, s.Var) }

// A Call leads back to the function that it is in.
type Call struct {
	Node  ast.Node   // an *ast.CallExpr, or the iterator that a loop ranges over
	Loops []ast.Stmt // those around it, outermost first
}

// An AnswerKind is a way of recording an answer.
type AnswerKind int

// The kinds, each with the type of its Node.
const (
	Append  AnswerKind = iota // *ast.CallExpr: append(res, v)
	Literal                   // *ast.CompositeLit: return [][]int{v}
	Yield                     // *ast.CallExpr: yield(v)
	Insert                    // ast.Stmt: set[v] = true
	Tally                     // ast.Stmt: count++
	Keep                      // ast.Stmt: best = v; or ast.Expr: the v of return v
	Success                   // *ast.ReturnStmt: return true, or return 1 in a count
)

// An Answer is a place that records an answer.
type Answer struct {
	Kind  AnswerKind
	Node  ast.Node
	Value ast.Expr   // what is recorded, or nil
	Into  *types.Var // the variable or field that receives it, or nil

	typed bool // Value can be watched as it passes
}

// A GuardKind is a way of turning a choice away.
type GuardKind int

// The kinds.
const (
	Leaves   GuardKind = iota // if cond { continue }, or break, goto or return
	Encloses                  // if cond { recurse() }
	Precedes                  // cond && recurse()
)

// A Guard is a condition that keeps the search from a recursive call.
type Guard struct {
	Kind   GuardKind
	If     *ast.IfStmt // nil for Precedes
	Cond   ast.Expr
	Why    string       // what holds when the choice is turned away: Cond, negated unless Kind is Leaves
	Choice []*types.Var // the variables of the loops around it
}

// Analyze describes the search behind the function that rules name. The package must be free of type errors.
func Analyze(p *source.Package, rules judge.Rules) *Search {
	g := newGraph(p)
	entries := g.held(p.Types.Scope().Lookup(rules.Func))
	s := &Search{Package: p, Funcs: g.recursive(entries), Concurrent: g.goroutine(entries)}
	if len(entries) > 0 {
		s.Entry = entries[0]
	}
	a := &analysis{graph: g, Search: s, rules: rules, within: g.reach(s.Funcs, nil)}
	if s.places.analysis = a; s.Funcs == nil {
		return s
	}
	s.Helpers = slices.DeleteFunc(slices.Clone(a.within), a.isRecursive)
	for _, f := range a.within {
		a.findCalls(f)
	}
	a.findAnswers()
	a.findState()
	s.Path = a.path()
	for _, f := range a.within {
		a.findGuards(f)
	}
	return s
}

type analysis struct {
	*graph
	*Search
	rules  judge.Rules
	within []*Func // Funcs and Helpers
}

func (a *analysis) isRecursive(f *Func) bool { return slices.Contains(a.Funcs, f) }

func (a *analysis) inSearch(pos token.Pos) bool {
	return slices.ContainsFunc(a.within, func(f *Func) bool { return source.Encloses(f.Node, pos) })
}

func (a *analysis) findCalls(f *Func) {
	f.Walk(func(n ast.Node, stack []ast.Node) {
		if targets := a.targets(n); targets != nil && slices.Contains(a.reach(targets, nil), f) {
			f.Calls = append(f.Calls, Call{n, loops(stack)})
		}
	})
}

// CallsOwn reports whether call may be to a function of the package.
func (s *Search) CallsOwn(call *ast.CallExpr) bool { return s.places.targets(call) != nil }

// RecursesAt reports whether n is one of f's recursive calls.
func (f *Func) RecursesAt(n ast.Node) bool {
	return slices.ContainsFunc(f.Calls, func(c Call) bool { return c.Node == n })
}

// RecursesIn reports whether n holds one of f's recursive calls.
func (f *Func) RecursesIn(n ast.Node) bool {
	return slices.ContainsFunc(f.Calls, func(c Call) bool { return source.Encloses(n, c.Node.Pos()) })
}
