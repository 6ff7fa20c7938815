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

// This file lists the edits of what is done with the result of a call.

// resultEdits offers to heed a result that a statement drops, or lets replace an earlier one.
func (l *lister) resultEdits(s *site, stmt ast.Stmt) {
	if !l.forRepairs() || !l.copyable(stmt) {
		return
	}
	switch stmt := stmt.(type) {
	case *ast.ExprStmt:
		call, ok := stmt.X.(*ast.CallExpr)
		if ok && len(call.Args) > 0 && l.Route(call.Args[0]) != nil && types.Identical(l.typeOf(call), l.typeOf(call.Args[0])) {
			l.given(resultsAreLost, func() {
				l.offer(s, judge.WrongCombination, nudge, source.Insert(stmt.Pos(), l.Text(call.Args[0])+" = "))
			})
		}
		if ok && l.isOwnCall(call) {
			l.droppedResult(s, stmt, call)
		}
	case *ast.IncDecStmt:
		l.amountEdits(s, stmt)
	case *ast.AssignStmt:
		if stmt.Tok == token.ADD_ASSIGN && l.callsOwn(stmt) { // branches are summed, of which only one can be taken
			l.offer(s, s.mends, Slip, replace(stmt, fmt.Sprintf("%s = max(%[1]s, %s)", l.Text(stmt.Lhs[0]), l.Text(stmt.Rhs[0]))))
		}
		if len(stmt.Lhs) != 1 || stmt.Tok != token.ASSIGN || l.typeOf(stmt.Lhs[0]) == nil {
			return
		}
		target, value := l.Text(stmt.Lhs[0]), stmt.Rhs[0]
		if call, ok := value.(*ast.CallExpr); ok && l.recurses(l.fn, call) {
			l.foundEdit(s, stmt, call, Slip)
		}
		if entry, ok := stmt.Lhs[0].(*ast.IndexExpr); ok && l.Text(value) == l.zero(l.typeOf(entry)) {
			deleted := replace(stmt, "delete("+l.Text(entry.X)+", "+l.Text(entry.Index)+")")
			l.given(keysStay, func() { l.offer(s, judge.WrongUndo, other, deleted) })
		}
		if l.isSliceParam(stmt.Lhs[0]) {
			l.given(callsGetCopies, func() { l.offer(s, judge.WrongValue, other, replace(stmt, "copy("+target+", "+l.Text(value)+")")) })
		}
		if address, ok := value.(*ast.UnaryExpr); ok && address.Op == token.AND && slices.Contains(l.fn.paramNames(), target) {
			l.given(callsGetCopies, func() { l.offer(s, judge.WrongVariable, other, replace(stmt, "*"+target+" = "+l.Text(address.X))) })
		}
		if item := l.soleItem(value); item != nil {
			l.offer(s, judge.WrongValue, other, replace(value, "append("+target+", "+l.Text(item)+")"))
		}
		switch t := l.typeOf(stmt.Lhs[0]); {
		case is(t, types.IsNumeric):
			l.offer(s, s.mends, Slip, replace(value, "max("+target+", "+l.Text(value)+")"))
			l.offer(s, s.mends, Slip, replace(value, "min("+target+", "+l.Text(value)+")"))
		case is(t, types.IsBoolean) && l.Info.Types[value].Value == nil:
			l.offer(s, s.mends, Slip, replace(value, target+" || "+l.Text(value)))
			l.offer(s, s.mends, Slip, replace(value, target+" && "+l.operandText(value, token.LAND)))
			if l.callsOwn(value) { // which must still be made, if it gathers answers
				l.offer(s, s.mends, Slip, replace(value, l.Text(value)+" || "+target))
			}
		case hasLength(t) && l.isSearched(value):
			l.offer(s, s.mends, Slip, replace(value, "append("+target+", "+l.Text(value)+"...)"))
		}
	}
}

// bestBranchEdit offers, for a whole sum with the results of several recursive calls in it, to take only the best of those.
func (l *lister) bestBranchEdit(o operand, sum *ast.BinaryExpr) {
	if outer, ok := o.parent.(*ast.BinaryExpr); ok && outer.Op == token.ADD || !l.forRepairs() || !is(l.typeOf(sum), types.IsInteger) {
		return
	}
	var own, branches []string
	for _, term := range addends(sum) {
		searched := func(p placed) bool {
			return p.fn == l.fn && slices.Contains(l.declaredBy(p.Stmt), l.Named(term)) && l.recursesIn(l.fn, p.Stmt)
		}
		if l.fn != nil && l.recursesIn(l.fn, term) || slices.ContainsFunc(l.placed, searched) {
			branches = append(branches, l.Text(term))
		} else {
			own = append(own, l.Text(term))
		}
	}
	if len(branches) > 1 {
		l.offer(o.site, judge.WrongCombination, Slip, replace(sum, strings.Join(append(own, callText("max", branches)), " + ")))
	}
}

func addends(e ast.Expr) []ast.Expr {
	if sum, ok := e.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return append(addends(sum.X), sum.Y)
	}
	return []ast.Expr{e}
}

// soleItem returns the one item of the new list that e makes, or nil.
func (l *lister) soleItem(e ast.Expr) ast.Expr {
	var added []ast.Expr
	if call := l.BuiltinCall(e, "append"); call != nil && !call.Ellipsis.IsValid() {
		e, added = call.Args[0], call.Args[1:]
	}
	if list, ok := e.(*ast.CompositeLit); ok && isSlice(l.typeOf(list)) && len(list.Elts)+len(added) == 1 {
		return slices.Concat(list.Elts, added)[0]
	}
	return nil
}

// amountEdits offers to count by a number at hand, where stmt counts by one.
func (l *lister) amountEdits(s *site, stmt *ast.IncDecStmt) {
	head := l.Text(stmt.X) + " " + stmt.Tok.String()[:1] + "= "
	b := l.blank(s, judge.WrongValue, stmt.Pos(), func(n string) source.Edit { return replace(stmt, head+n) })
	for _, t := range s.scope.like(l.typeOf(stmt.X), 2) {
		b.term(Slip+1+t.rank, t)
	}
}

// nilEdits offers to ask whether a list is empty where a test asks whether it is nil.
func (l *lister) nilEdits(o operand, test *ast.BinaryExpr) {
	if l.Info.Types[test.Y].IsNil() && hasLength(l.typeOf(test.X)) {
		l.given(emptyIsNotNil, func() { l.put(o, swap, "len("+l.Text(test.X)+") "+test.Op.String()+" 0") })
	}
}

// bestBranchEdits offers to take only the best of the searches whose results end a sum.
func (l *lister) bestBranchEdits(o operand, sum *ast.BinaryExpr) {
	if outer, ok := o.parent.(*ast.BinaryExpr); ok && outer.Op == token.ADD || !is(l.typeOf(sum), types.IsInteger) {
		return
	}
	var branches []string
	var from token.Pos
	for rest := ast.Expr(sum); rest != nil; {
		last := rest
		if e, ok := rest.(*ast.BinaryExpr); ok && e.Op == token.ADD {
			rest, last = e.X, e.Y
		} else {
			rest = nil
		}
		if !l.isSearched(last) {
			break
		}
		branches, from = slices.Insert(branches, 0, l.Text(last)), last.Pos()
	}
	for _, best := range []string{"max", "min"} {
		if len(branches) > 1 {
			l.offer(o.site, o.mends, other, source.Edit{Pos: from, End: sum.End(), Text: best + "(" + strings.Join(branches, ", ") + ")"})
		}
	}
}

// allBranchesEdit offers to add up the searches of which only the best is taken.
func (l *lister) allBranchesEdit(o operand, best *ast.CallExpr) {
	if name := l.Text(best.Fun); name != "max" && name != "min" || !slices.ContainsFunc(best.Args, l.isSearched) {
		return
	}
	var branches []string
	for _, arg := range best.Args {
		branches = append(branches, l.operandText(arg, token.ADD))
	}
	l.put(o, other, fitted(strings.Join(branches, " + "), token.ADD.Precedence(), needed(best, o.parent)))
}

// isSearched reports whether e is a call of the solution's own, or a variable that an earlier statement declares by one.
func (l *lister) isSearched(e ast.Expr) bool {
	return l.callsOwn(e) || slices.ContainsFunc(l.placed, func(p placed) bool { return l.leadsThrough(e, l.declaredBy(p.Stmt)...) && l.callsOwn(p.Stmt) })
}

// valueMistake tells a statement that works with the result of a recursive call from one that works out any other value.
func (l *lister) valueMistake(stmt ast.Stmt) judge.Mistake {
	if !l.forRepairs() || l.fn.Results().Len() == 0 || holds[*ast.BlockStmt](stmt) {
		return judge.WrongValue
	}
	named := l.varsIn(stmt)
	if l.recursesIn(l.fn, stmt) || slices.ContainsFunc(l.placed, func(p placed) bool {
		return slices.ContainsFunc(l.declaredBy(p.Stmt), func(v *types.Var) bool { return slices.Contains(named, v) }) && l.recursesIn(l.fn, p.Stmt)
	}) {
		return judge.WrongCombination
	}
	return judge.WrongValue
}

func (l *lister) isSliceParam(e ast.Expr) bool {
	id, _ := e.(*ast.Ident)
	v, ok := l.Info.Uses[id].(*types.Var)
	return ok && isSlice(l.typeOf(e)) && v.Kind() == types.ParamVar
}

func (l *lister) droppedResult(s *site, stmt ast.Stmt, call *ast.CallExpr) {
	t, text := l.typeOf(call), l.Text(call)
	if is(t, types.IsBoolean) {
		for _, exit := range l.exits() {
			l.offer(s, judge.WrongExit, other, replace(stmt, l.block(stmt.Pos(), "if "+text, exit)))
			l.offer(s, judge.WrongExit, Slip, replace(stmt, l.block(stmt.Pos(), "if !"+text, exit)))
		}
	}
	if l.fn.Results().Len() == 1 && types.Identical(l.fn.Results().At(0).Type(), t) {
		l.offer(s, judge.WrongExit, other, replace(stmt, "return "+text))
		l.foundEdit(s, stmt, call, other)
	}
	keepers := slices.DeleteFunc(s.scope.like(t, 0), func(t *term) bool { return t.length })
	forms := []string{"%s = %s"}
	if is(t, types.IsNumeric) {
		forms = append(forms, "%s += %s")
	} else if hasLength(t) {
		forms = append(forms, "%s = append(%[1]s, %s...)")
	}
	for _, keeper := range lastOf(keepers, 4) {
		for _, form := range forms {
			l.given(resultsAreLost, func() { l.offer(s, judge.WrongCombination, other, replace(stmt, fmt.Sprintf(form, keeper.text, text))) })
		}
	}
}

// foundEdit offers, in place of stmt, to return what a search gives only if it has found something.
func (l *lister) foundEdit(s *site, stmt ast.Stmt, search ast.Expr, cost int) {
	names, test := "found", "len(found) > 0"
	if pair, ok := l.typeOf(search).(*types.Tuple); ok && pair.Len() == 2 && is(pair.At(1).Type(), types.IsBoolean) {
		names, test = "found, ok", "ok"
	} else if !hasLength(l.typeOf(search)) {
		return
	}
	l.offer(s, judge.WrongExit, cost, replace(stmt, l.block(stmt.Pos(), "if "+names+" := "+l.Text(search)+"; "+test, "return "+names)))
}
