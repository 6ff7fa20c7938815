package edit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
)

// This file lists the steps of "choose, recurse, undo" that are left out, and that no inverse gives back.

// recursions offers a function's call of itself between a choice and its undo or, if nothing recurses, at the end of a block.
func (l *lister) recursions(g gap) {
	const most = 100
	if !l.lacksRecursion(g) {
		return
	}
	calls := l.furtherCalls(g)
	for _, call := range calls[:min(len(calls), most)] {
		if results := g.fn.Results(); results.Len() == 0 {
			l.insert(g, judge.MissingStatement, other, call)
		} else if is(results.At(0).Type(), types.IsBoolean) {
			l.insert(g, judge.MissingStatement, other, "if "+call+" {\n\treturn true\n}")
		}
	}
}

func (l *lister) lacksRecursion(g gap) bool {
	if g.prev == nil || g.pos == g.fn.body.Rbrace || g.fn.Results().Len() > 1 || !slices.ContainsFunc(g.fn.body.List, isBaseCase) {
		return false
	}
	if !l.anyRecurses() {
		return g.next == nil || l.isUndoNext(g)
	}
	recurses := func(stmt ast.Stmt) bool { return l.recursesIn(g.fn, stmt) }
	return recurses(g.fn.body) && !slices.ContainsFunc(slices.Concat(g.before, g.after), recurses) && l.isUndoNext(g)
}

func (l *lister) anyRecurses() bool {
	return slices.ContainsFunc(l.functions, func(fn *function) bool { return l.recursesIn(fn, fn.body) })
}

// takesBack reports whether the statement after a gap is an inverse of a choice.
func (l *lister) takesBack(g gap, choice ast.Stmt) bool {
	return slices.Contains(l.inverses(choice, g.scope), l.Text(g.next)) && !l.callsOwn(g.next)
}

// isUndoNext reports whether the statement after a gap takes back or sets what one before it has set, or both are calls of the solution's own.
func (l *lister) isUndoNext(g gap) bool {
	return g.next != nil && slices.ContainsFunc(g.before, func(choice ast.Stmt) bool {
		_, isCall := g.next.(*ast.ExprStmt)
		_, wasCall := choice.(*ast.ExprStmt)
		return l.targetOf(choice) != "" && l.targetOf(choice) == l.targetOf(g.next) || isCall && wasCall && l.callsOwn(choice) && l.callsOwn(g.next) ||
			l.takesBack(g, choice)
	})
}

// furtherCalls returns the calls of the function of g in which one argument has moved on, and then those in which two have.
func (l *lister) furtherCalls(g gap) (calls []string) {
	params := slices.Collect(g.fn.Params().Variables())
	callee, unchanged := l.nameOf(g), g.fn.paramNames()
	var pairs []string
	for i, first := range params {
		for _, a := range l.onward(first, g) {
			once := withArgument(unchanged, i, a)
			calls = append(calls, callText(callee, once))
			for j, second := range params[:i] {
				for _, b := range l.onward(second, g) {
					pairs = append(pairs, callText(callee, withArgument(once, j, b)))
				}
			}
		}
	}
	return append(calls, pairs...)
}

// onward returns what the next call may be given: for a number one more or less, the loop's
// counter, or the choice added or taken away, and for a text what is left of it.
func (l *lister) onward(param *types.Var, g gap) (values []string) {
	isText := is(param.Type(), types.IsString)
	switch {
	case isText:
		values = []string{param.Name() + "[1:]"}
	case param.Type() == types.Typ[types.Int]:
		values = []string{param.Name() + "+1", param.Name() + "-1"}
	default:
		return nil
	}
	for _, t := range g.scope.like(types.Typ[types.Int], 1) {
		switch {
		case t.length || !slices.ContainsFunc(t.vars, func(v *types.Var) bool { return v.Pos() > g.fn.body.Pos() }):
		case isText:
			values = append(values, param.Name()+"["+t.text+":]", param.Name()+"["+t.text+"+1:]")
		case t.rank == 0:
			values = append(values, t.text+"+1", t.text, param.Name()+"-"+t.text, param.Name()+"+"+t.text)
		case strings.HasSuffix(t.text, "]"):
			values = append(values, param.Name()+"-"+t.text, param.Name()+"+"+t.text)
		}
	}
	return values
}

// nameOf returns what the function of g is called by inside itself.
func (l *lister) nameOf(g gap) string {
	if decl, ok := g.fn.node.(*ast.FuncDecl); ok && g.fn.Recv() != nil {
		return g.fn.Recv().Name() + "." + decl.Name.Name
	} else if ok {
		return decl.Name.Name
	}
	if own := slices.IndexFunc(g.scope.vars, func(v *types.Var) bool { return types.Identical(v.Type(), g.fn.Signature) }); own >= 0 {
		return g.scope.vars[own].Name()
	}
	return ""
}

// choices offers, before a recursive call, to put an item into a list that is made and never written to.
func (l *lister) choices(g gap) {
	const latest = 4
	if g.next == nil || holds[*ast.ForStmt](g.next) || holds[*ast.RangeStmt](g.next) || !l.recursesIn(g.fn, g.next) {
		return
	}
	for _, path := range g.scope.terms {
		list, ok := path.typ.Underlying().(*types.Slice)
		if !ok || path.variable == nil || !is(list.Elem(), types.IsOrdered) || l.isWritten(path.variable) || l.isInput(path.variable) {
			continue
		}
		items := slices.DeleteFunc(g.scope.like(list.Elem(), 2), func(t *term) bool { return t.length || strings.HasPrefix(t.text, path.text+"[") })
		if fact := l.Unset.Fact(path.variable); fact != "" {
			pop := fmt.Sprintf("%s = %[1]s[:len(%[1]s)-1]", path.text)
			for _, item := range lastOf(items, 2*latest) {
				l.given(fact, func() { l.chooseAndUndo(g, fmt.Sprintf("%s = append(%[1]s, %s)", path.text, item.text), pop) })
			}
		}
		for param := range g.fn.Params().Variables() {
			for _, item := range lastOf(items, latest) {
				if param.Type() == types.Typ[types.Int] {
					l.insert(g, judge.MissingStatement, Slip, path.text+"["+param.Name()+"] = "+item.text)
				}
			}
		}
	}
}

// isInput reports whether v is a parameter whose entries are read.
func (l *lister) isInput(v *types.Var) bool {
	return v.Kind() == types.ParamVar && slices.ContainsFunc(l.lookups, func(entry *ast.IndexExpr) bool { return l.leadsThrough(entry, v) })
}

func (l *lister) isWritten(v *types.Var) bool {
	return slices.ContainsFunc(l.functions, func(fn *function) bool {
		return slices.ContainsFunc(targetsIn(fn.body), func(e ast.Expr) bool { return e.Pos() != v.Pos() && l.leadsThrough(e, v) })
	})
}
