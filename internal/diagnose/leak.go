package diagnose

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// A leak is a way in which recorded answers can fail to reach the caller.
type leak struct {
	deposits       []deposit // those that it would lose
	at             token.Pos
	variable       string
	remark, reason string
}

// leaks returns the ways in which the deposits may be lost, one for each variable and each ignored result.
func (q *inquiry) leaks(deposits []deposit) (leaks []leak) {
	var done []*types.Var
	for _, d := range deposits {
		v, _ := q.root(d.target)
		if d.target == nil || slices.Contains(done, v) {
			continue
		}
		if l, ok := q.variableLeak(d); ok {
			l.deposits = slices.DeleteFunc(slices.Clone(deposits), func(other deposit) bool {
				w, _ := q.root(other.target)
				return other.target == nil || w != v || spelled(other.target) != spelled(d.target)
			})
			leaks, done = append(leaks, l), append(done, v)
		}
	}
	return append(leaks, q.resultLeaks(deposits)...)
}

// withLeak leads to the variable that takes all the answers of a call which returned none, and cannot hand them on.
// That is a mistake whatever else is wrong, though another may keep the experiment for it from passing.
func (q *inquiry) withLeak(f Finding) Finding {
	if f.At.Line > 0 || !q.wrongResult() || !q.Failure.Got.IsZero() {
		return f
	}
	var first *leak
	for _, d := range q.deposits() {
		if d.target == nil { // it is returned or passed on
			return f
		} else if q.steers(d.target) {
			continue
		}
		l, leaks := q.variableLeak(d)
		if !leaks {
			return f
		}
		first = cmp.Or(first, &l)
	}
	if first != nil {
		f.At, f.Lead, f.Remark = q.place(first.at), true, first.remark
		f.Notes = append(f.Notes, first.reason, "There may be a second mistake too.")
	}
	return f
}

// variableLeak reports whether d writes to something that the kata's function does not get to see.
func (q *inquiry) variableLeak(d deposit) (leak, bool) {
	name := spelled(d.target)
	l := leak{at: d.node.Pos(), variable: name}
	v, direct := q.root(d.target)
	if name == "_" {
		l.variable, l.remark = "", "the longer list is thrown away"
		l.reason = "append returns the longer slice, and leaves the one that it was given as long as it was."
		return l, true
	}
	if v == nil {
		return l, false
	}
	if inner := q.hiding(v); inner != nil {
		l.at, l.remark = inner.Pos(), fmt.Sprintf("this declares a second %s, which hides the one that gets the answers", v.Name())
		l.reason = fmt.Sprintf("The answers go to the %s declared on line %d, which is another variable.", v.Name(), q.place(v.Pos()).Line)
		return l, true
	}
	switch outer := source.HiddenBy(v); {
	case !direct || q.returns(d.fn, v) || q.storesAway(d.fn, v):
		return l, false
	case v.Kind() == types.LocalVar && outer != nil:
		l.at, l.remark = v.Pos(), fmt.Sprintf("this declares a new %s, which is gone when its block ends", v.Name())
		l.reason = fmt.Sprintf("The new %s hides the one declared on line %d, which never gets the answers.", v.Name(), q.place(outer.Pos()).Line)
	case !source.Encloses(d.fn, v.Pos()):
		return l, false
	case v.Kind() == types.RecvVar:
		l.remark = fmt.Sprintf("this changes %s in a copy of %s", name, v.Name())
		l.reason = fmt.Sprintf("The receiver %s (line %d) is a value, so each call of the method works on its own copy.", v.Name(), q.place(v.Pos()).Line)
	case v.Kind() == types.ParamVar:
		l.remark = fmt.Sprintf("this changes only this call's copy of %s", name)
		l.reason = fmt.Sprintf("%s (line %d) is a parameter, passed by value, so assigning to it leaves the caller's as it was.", v.Name(), q.place(v.Pos()).Line)
	case d.fn != q.search.Entry.Node && q.rules.Goal == judge.All:
		l.remark = fmt.Sprintf("%s is gone when this call returns", name)
		l.reason = fmt.Sprintf("%s (line %d) is a local variable, so the caller's list does not grow with it.", v.Name(), q.place(v.Pos()).Line)
	default:
		return l, false
	}
	return l, true
}

// hiding returns the variable that the kata's function declares and returns in place of v, or nil.
func (q *inquiry) hiding(v *types.Var) *types.Var {
	entry := q.search.Entry.Node
	for id := range source.All[*ast.Ident](entry) {
		if inner, ok := q.code.Info.Defs[id].(*types.Var); ok && !source.Encloses(entry, v.Pos()) && source.HiddenBy(inner) == v && q.returns(entry, inner) {
			return inner
		}
	}
	return nil
}

// returns reports whether v is a result of fn, or a part of one.
func (q *inquiry) returns(fn ast.Node, v *types.Var) bool {
	return v.Kind() == types.ResultVar || source.Any(fn, func(ret *ast.ReturnStmt) bool { return q.passesOn(ret, v) })
}

// storesAway reports whether fn assigns v to something else that outlives the call.
func (q *inquiry) storesAway(fn ast.Node, v *types.Var) bool {
	return source.Any(fn, func(set *ast.AssignStmt) bool {
		other, _ := q.root(set.Lhs[0])
		return other != v && q.outlives(set.Lhs[0], fn) && q.passesOn(set.Rhs[0], v)
	})
}

// passesOn reports whether n uses more of v than its length.
func (q *inquiry) passesOn(n ast.Node, v *types.Var) bool {
	uses := len(q.usesOf(v, n))
	for n := range ast.Preorder(n) {
		if q.code.BuiltinCall(n, "len") != nil {
			uses -= len(q.usesOf(v, n))
		}
	}
	return uses > 0
}

// resultLeaks returns the calls that return answers to a caller that drops them.
func (q *inquiry) resultLeaks(deposits []deposit) (leaks []leak) {
	if q.rules.Goal != judge.All && q.rules.Goal != judge.Count {
		return nil // ignoring a success is a fault of the search, which goes on
	}
	deposits = slices.DeleteFunc(slices.Clone(deposits), func(d deposit) bool {
		v, _ := q.root(d.target)
		return d.target != nil && (v == nil || !source.Encloses(d.fn, v.Pos()) || !q.returns(d.fn, v))
	})
	q.code.Walk(func(n ast.Node, stack []ast.Node) {
		call, ok := n.(*ast.CallExpr)
		if !ok || len(deposits) == 0 || q.code.Info.Types[call.Fun].IsBuiltin() || !q.hasResultType(q.code.Info.TypeOf(call)) {
			return
		}
		if fate := q.dropped(stack[len(stack)-1]); fate != "" {
			callee := spelled(call.Fun)
			leaks = append(leaks, leak{
				deposits: deposits, at: call.Pos(),
				remark: fmt.Sprintf("what %s returns here %s", callee, fate),
				reason: fmt.Sprintf("%s hands back what it found as its result, which its caller has to keep.", callee),
			})
		}
	})
	return leaks
}

// dropped says how the statement around a call loses its result, or returns "" if it keeps it.
func (q *inquiry) dropped(stmt ast.Node) string {
	switch stmt := stmt.(type) {
	case *ast.ExprStmt:
		return "is thrown away"
	case *ast.AssignStmt:
		if spelled(stmt.Lhs[0]) == "_" {
			return "is thrown away"
		}
		if v, _ := q.root(stmt.Lhs[0]); stmt.Tok == token.DEFINE && v != nil && source.HiddenBy(v) != nil {
			return fmt.Sprintf("goes to a new %s, which hides the outer one", v.Name())
		}
	}
	return ""
}
