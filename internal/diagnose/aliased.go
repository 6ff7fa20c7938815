package diagnose

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// maxAliasSites is how many sites of each kind get a repair of their own.
const maxAliasSites = 2

// An aliasSite is an expression whose value may share memory that is written later.
type aliasSite struct {
	value ast.Expr
	// base is set if value is append(base, …) and the fault would be that it does not copy base.
	base ast.Expr
}

// aliasRepairs copies what is recorded, or else what siblings append to.
func aliasRepairs(q *inquiry) (repairs []guess) {
	if !q.wrongResult() {
		return nil
	}
	for _, sites := range [][]aliasSite{q.recordingSites(), q.branchingSites()} {
		for _, site := range sites[:min(len(sites), maxAliasSites)] {
			repairs = append(repairs, q.aliasRepair(site))
		}
		if len(sites) > 1 {
			repairs = append(repairs, q.aliasRepair(sites...))
		}
	}
	return repairs
}

func (q *inquiry) aliasRepair(sites ...aliasSite) guess {
	copying, watching := instrument.NewScript(q.code), q.onEntry("")
	for i, site := range sites {
		copying.Wrap(cmp.Or(site.base, site.value), "§probe.Clone(")
		watching.Wrap(cmp.Or(q.overwritten(site), site.value), "§probe.Watch(%d, ", i)
	}
	// The repaired run has nothing to show, as the copies keep the damage from being done.
	return guess{script: copying, witness: watching, leastNotes: 1, finding: func(seen []probe.Note) Finding {
		return q.aliasFinding(sites[seen[0].ID], seen[0], len(sites))
	}}
}

func (q *inquiry) aliasFinding(site aliasSite, seen probe.Note, copies int) Finding {
	f := Finding{Cause: judge.AliasedPath, At: q.place(site.value.Pos()), Variable: spelled(q.origin(site.value))}
	was, became := seen.Before.Brief(exhibitWidth), seen.After.Brief(exhibitWidth)
	if q.overwritten(site) != nil {
		f.Remark = fmt.Sprintf("%s was %s before this append, and later %s", f.Variable, was, became)
		f.Notes = []string{fmt.Sprintf("%s shares its memory with %s, so appending to it writes over what follows.", spelled(site.base), f.Variable)}
	} else if call := q.code.BuiltinCall(site.value, "append"); call != nil && !q.newlyMade(call.Args[0]) {
		f.Remark = fmt.Sprintf("this append gave %s, which later became %s", was, became)
		f.Notes = []string{fmt.Sprintf("While %s has room to spare, append writes into its array, so slices grown from it overwrite one another.", f.Variable)}
	} else {
		f.Remark = fmt.Sprintf("%s was recorded as %s and later became %s", f.Variable, was, became)
		f.Notes = []string{fmt.Sprintf("What is stored is not a copy of %s, and the search goes on writing to the same memory.", f.Variable)}
	}
	if sharesMemory(elementOf(q.code.Info.TypeOf(site.value))) {
		f.Notes = append(f.Notes, "A copy of the outer slice alone still shares all that is inside it.")
	}
	where := "here"
	if f.widely = copies > 1; f.widely {
		where = "here and in the other such places"
	}
	f.tried = fmt.Sprintf("With %s copied %s", f.Variable, where)
	return f
}

// overwritten returns x if site appends to a slice x[:i], and otherwise nil.
func (q *inquiry) overwritten(site aliasSite) ast.Expr {
	if cut, ok := site.base.(*ast.SliceExpr); ok && cut.High != nil && elementOf(q.code.Info.TypeOf(cut.X)) != nil {
		return cut.X
	}
	return nil
}

// origin returns the slice that e is cut, grown or cloned from, or else e.
func (q *inquiry) origin(e ast.Expr) ast.Expr {
	switch e := ast.Unparen(e).(type) {
	case *ast.SliceExpr:
		return q.origin(e.X)
	case *ast.CallExpr:
		if q.code.BuiltinCall(e, "append") != nil && q.newlyMade(e.Args[0]) {
			return q.origin(e.Args[len(e.Args)-1])
		}
		if q.code.BuiltinCall(e, "append") != nil || types.ExprString(e.Fun) == "slices.Clone" {
			return q.origin(e.Args[0])
		}
	}
	return e
}

// recordingSites returns the values that are put away for later:
// those that could be items of the result, then those in the search, then the rest.
// Among the first, one that is only handed to a consumer comes after what the consumer may keep.
func (q *inquiry) recordingSites() []aliasSite {
	var likely, handed, searching, others []aliasSite
	q.code.Walk(func(n ast.Node, stack []ast.Node) {
		for _, e := range q.putAway(n, stack) {
			t := q.code.Info.TypeOf(e)
			switch {
			case !sharesMemory(t) || q.newlyMade(e):
			case q.hasResultType(types.NewSlice(t)) && q.consumes(n):
				handed = append(handed, aliasSite{value: e})
			case q.hasResultType(types.NewSlice(t)):
				likely = append(likely, aliasSite{value: e})
			case q.inRecursion(e):
				searching = append(searching, aliasSite{value: e})
			default:
				others = append(others, aliasSite{value: e})
			}
		}
	})
	return slices.Concat(likely, handed, searching, others)
}

// inRecursion reports whether n lies in a recursive function.
func (q *inquiry) inRecursion(n ast.Node) bool {
	return slices.ContainsFunc(q.search.Funcs, func(f *instrument.Func) bool { return source.Encloses(f.Node, n.Pos()) })
}

// putAway returns the values that n stores or hands to a consumer. The search's own arguments and
// results are not among them: a copy there would also hide a missing undo, or an undone solution.
func (q *inquiry) putAway(n ast.Node, stack []ast.Node) (values []ast.Expr) {
	switch n := n.(type) {
	case *ast.CallExpr:
		if q.code.BuiltinCall(n, "append") != nil && !n.Ellipsis.IsValid() {
			return n.Args[1:]
		}
		if q.consumes(n) {
			return n.Args
		}
	case *ast.CompositeLit:
		if q.hasResultType(q.code.Info.TypeOf(n)) {
			return n.Elts
		}
	case *ast.SendStmt:
		return []ast.Expr{n.Value}
	case *ast.AssignStmt:
		if n.Tok != token.ASSIGN || len(n.Lhs) != len(n.Rhs) {
			return nil
		}
		for i, target := range n.Lhs {
			if q.outlives(target, innermostFunc(stack)) && !q.resizes(target, n.Rhs[i]) {
				values = append(values, n.Rhs[i])
			}
		}
	}
	return values
}

// consumes reports whether n calls a function that came as a parameter.
func (q *inquiry) consumes(n ast.Node) bool {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return false
	}
	v, _ := q.root(call.Fun)
	return v != nil && v.Kind() == types.ParamVar
}

// resizes reports whether e is target itself, grown or cut.
func (q *inquiry) resizes(target, e ast.Expr) bool {
	if call := q.code.BuiltinCall(e, "append"); call != nil {
		return q.resizes(target, call.Args[0])
	}
	if cut, ok := e.(*ast.SliceExpr); ok {
		return q.resizes(target, cut.X)
	}
	return types.ExprString(ast.Unparen(e)) == types.ExprString(target)
}

// branchingSites returns the appends that leave their first argument in use, for a sibling to append to.
func (q *inquiry) branchingSites() (sites []aliasSite) {
	q.code.Walk(func(n ast.Node, stack []ast.Node) {
		call := q.code.BuiltinCall(n, "append")
		if call == nil || q.newlyMade(call) || sharesMemory(elementOf(q.code.Info.TypeOf(call))) {
			return
		}
		if set, ok := stack[len(stack)-1].(*ast.AssignStmt); ok && slices.ContainsFunc(set.Lhs, func(target ast.Expr) bool { return q.resizes(target, call) }) {
			return
		}
		sites = append(sites, aliasSite{value: call, base: call.Args[0]})
	})
	return sites
}

// newlyMade reports whether e evidently has its memory to itself, which saves a repair.
func (q *inquiry) newlyMade(e ast.Expr) bool {
	if q.code.BuiltinCall(e, "make") != nil || q.code.Info.Types[e].IsNil() {
		return true
	}
	if call, ok := e.(*ast.CallExpr); ok && q.code.Info.Types[call.Fun].IsType() {
		return q.newlyMade(call.Args[0])
	}
	if item := elementOf(q.code.Info.TypeOf(e)); item == nil || sharesMemory(item) {
		literal, ok := e.(*ast.CompositeLit)
		return ok && (literal.Type == nil || literal.Elts == nil)
	}
	switch e := e.(type) {
	case *ast.CompositeLit:
		return true
	case *ast.CallExpr:
		if q.code.BuiltinCall(e, "append") != nil {
			return q.newlyMade(e.Args[0])
		}
		return types.ExprString(e.Fun) == "slices.Clone"
	}
	return false
}

// elementOf returns the type of a slice's elements, or nil if t is no slice.
func elementOf(t types.Type) types.Type {
	if slice, ok := source.Core(t).(*types.Slice); ok {
		return slice.Elem()
	}
	return nil
}

// sharesMemory reports whether assigning a value of type t leaves a part of it uncopied.
func sharesMemory(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t := source.Core(t).(type) {
	case *types.Slice, *types.Map, *types.Pointer:
		return true
	case *types.Array:
		return sharesMemory(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return sharesMemory(f.Type()) })
	}
	return false
}
