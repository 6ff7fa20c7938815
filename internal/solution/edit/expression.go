package edit

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/spec/near"
	"github.com/kata/kata/internal/toolchain/source"
)

// longestSite keeps a large table from being copied for each number in it.
const longestSite = 700

// An operand is an expression inside a site.
type operand struct {
	*site
	e      ast.Expr
	parent ast.Node
	mends  judge.Mistake
}

// expressionEdits lists the edits of each expression in a site.
func (l *lister) expressionEdits(s *site) {
	if l.MaxCost == 0 || holds[*ast.FuncLit](s.node) || s.node.End()-s.pos > longestSite {
		return
	}
	l.editsThroughout(s)
	ast.PreorderStack(s.node, nil, func(n ast.Node, stack []ast.Node) bool {
		e, ok := n.(ast.Expr)
		if !ok {
			return true
		}
		o := operand{site: s, e: e, mends: l.mistakeAt(s, e, stack)}
		if len(stack) > 0 {
			o.parent = stack[len(stack)-1]
		}
		tv, isExpression := l.Info.Types[e]
		if _, isPair := e.(*ast.KeyValueExpr); isPair {
			return true
		} else if !isExpression || tv.IsType() || tv.IsBuiltin() || l.isPrint(e) {
			return false
		}
		first := len(l.edits)
		l.operandEdits(o, tv)
		l.twinEdits(o)
		if l.forRepairs() && l.inCapacity(e, stack) { // another one may only hide that two slices share an array
			for i := first; i < len(l.edits); i++ {
				l.edits[i].Cost = max(l.edits[i].Cost, larger)
			}
		}
		return tv.Value == nil
	})
}

// inCapacity reports whether e is, or is part of, the capacity that a slice is made with.
func (l *lister) inCapacity(e ast.Expr, stack []ast.Node) bool {
	return slices.ContainsFunc(stack, func(n ast.Node) bool {
		call := l.BuiltinCall(n, "make")
		return call != nil && len(call.Args) == 3 && e.Pos() >= call.Args[2].Pos()
	})
}

// mistakeAt tells a size, an index, an argument of one of the solution's own functions, an item of a list,
// a target and a test from the rest of a site. stack holds what is around e.
func (l *lister) mistakeAt(s *site, e ast.Expr, stack []ast.Node) judge.Mistake {
	for _, n := range slices.Backward(stack) {
		if call, ok := n.(*ast.CallExpr); ok && l.isOwnCall(call) {
			return judge.WrongArgument
		} else if l.isMake(n) {
			return judge.WrongSize
		} else if _, indexed := n.(*ast.IndexExpr); indexed && (s.mends == judge.WrongCombination || s.mends == judge.LoopBound) {
			return judge.WrongValue
		}
	}
	if _, listed := s.node.(*ast.CompositeLit); listed && len(stack) > 0 {
		return judge.WrongValue
	}
	if _, isName := e.(*ast.Ident); isName && s.mends == judge.WrongValue && len(stack) == 1 && isTarget(operand{e: e, parent: stack[0]}) {
		return judge.WrongVariable
	}
	if s.mends == judge.WrongValue && (l.isTest(e) || slices.ContainsFunc(stack, l.isTest)) {
		return judge.WrongCondition
	}
	return s.mends
}

// isTest reports whether n compares two values, or joins two truth values.
func (l *lister) isTest(n ast.Node) bool {
	e, ok := n.(*ast.BinaryExpr)
	return ok && is(l.typeOf(e), types.IsBoolean)
}

func (l *lister) operandEdits(o operand, tv types.TypeAndValue) {
	switch e := o.e.(type) {
	case *ast.ParenExpr:
		return
	case *ast.CompositeLit:
		if e.Type != nil && e.Elts == nil {
			l.seedEdit(o, l.typeOf(e))
		} else if e.Type != nil && len(e.Elts) == 1 && isSlice(l.typeOf(e)) && l.forRepairs() { // a seed that the search adds too
			l.put(o, swap, l.Text(e.Type)+"{}")
		}
		l.fieldEdits(o, e)
		return
	case *ast.Ident:
		if _, returned := o.parent.(*ast.ReturnStmt); returned && tv.IsNil() && l.fn.Results().Len() == 1 {
			l.seedEdit(o, l.fn.Results().At(0).Type())
			if gathered := l.gathered(); gathered != nil {
				l.put(o, other, gathered.Name())
			}
		} else if param := l.paramFor(o); param != nil && tv.IsNil() && l.forRepairs() {
			l.seedEdit(o, param.Type())
		}
	case *ast.BinaryExpr:
		if tv.Value == nil {
			l.binaryEdits(o, e)
		}
	case *ast.UnaryExpr:
		l.put(o, swap, l.Text(e.X))
	case *ast.CallExpr:
		l.callEdits(o, e)
	case *ast.IndexExpr:
		if row, ok := e.X.(*ast.IndexExpr); ok && l.Text(row.Index) != l.Text(e.Index) {
			l.exchange(o, other, row.Index, e.Index)
		}
	case *ast.SliceExpr:
		l.sliceEdits(o, e)
	}
	switch t := l.typeOf(o.e); {
	case is(t, types.IsInteger) && !isTarget(o):
		l.numberEdits(o, t)
	case is(t, types.IsBoolean) && !isTarget(o):
		l.truthEdits(o, tv)
	case tv.Value != nil && tv.Value.Kind() == constant.String:
		for _, text := range append(l.texts[:min(len(l.texts), 5):min(len(l.texts), 5)], `""`) {
			l.put(o, other, text)
		}
		if meant := near.Word(tv.Value.ExactString(), l.rightTexts); meant != "" {
			l.put(o, swap, meant)
		}
	default:
		l.variableEdits(o, t)
		l.copyEdits(o, t)
		l.partEdits(o, t)
		l.textEdits(o, t)
		l.trimEdits(o, t)
		l.givenTextEdits(o, t)
	}
}

// paramFor returns the parameter that o is the argument for, or nil.
func (l *lister) paramFor(o operand) *types.Var {
	if call, ok := o.parent.(*ast.CallExpr); ok {
		callee, ok := l.typeOf(call.Fun).(*types.Signature)
		if i := slices.Index(call.Args, o.e); ok && 0 <= i && i < callee.Params().Len() {
			return callee.Params().At(i)
		}
	}
	return nil
}

// put offers text in place of o.
func (l *lister) put(o operand, cost int, text string) {
	if text != l.Text(o.e) {
		l.offer(o.site, o.mends, cost, replace(o.e, text))
	}
}

func (l *lister) exchange(o operand, cost int, a, b ast.Expr) {
	l.offer(o.site, o.mends, cost, replace(a, l.Text(b)), replace(b, l.Text(a)))
}

// variableEdits offers the nearest other variables of the same type, and for a table those whose entries are.
func (l *lister) variableEdits(o operand, t types.Type) {
	const most = 4
	switch o.e.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		terms := slices.DeleteFunc(o.scope.like(t, 0), func(t *term) bool { return isTarget(o) && t.length })
		if entry, ok := o.parent.(*ast.IndexExpr); ok && entry.X == o.e && l.forRepairs() {
			terms = append(o.scope.otherTables(t), terms...)
		}
		cost := Slip - 1
		if l.forRepairs() && l.growsItself(o) {
			cost = Slip + 1
		}
		for _, other := range lastOf(terms, most) {
			l.put(o, cost, other.text)
		}
	}
}

// growsItself reports whether o is either list of "list = append(list, item)", which people seldom mean to be two.
func (l *lister) growsItself(o operand) bool {
	assign, ok := o.node.(*ast.AssignStmt)
	return ok && l.Text(assign.Lhs[0]) == l.Text(o.e) && strings.HasPrefix(l.Text(assign.Rhs[0]), "append("+l.Text(o.e)+",")
}

var otherOperators = map[token.Token][]token.Token{
	token.ADD: {token.SUB, token.MUL}, token.SUB: {token.ADD}, token.MUL: {token.ADD, token.QUO},
	token.QUO: {token.REM, token.MUL}, token.REM: {token.QUO},
	token.AND: {token.OR, token.XOR}, token.OR: {token.AND, token.XOR}, token.XOR: {token.OR, token.AND, token.ADD}, token.AND_NOT: {token.AND},
	token.SHL: {token.SHR}, token.SHR: {token.SHL},
	token.LAND: {token.LOR}, token.LOR: {token.LAND},
	token.EQL: {token.NEQ}, token.NEQ: {token.EQL},
	token.LSS: {token.LEQ, token.GTR}, token.LEQ: {token.LSS, token.GEQ}, token.GTR: {token.GEQ, token.LSS}, token.GEQ: {token.GTR, token.LEQ},
}

// operatorCost is least for a bound that only comes to hold its end, or to leave it out.
func operatorCost(written, meant token.Token) int {
	if slices.Contains(comparisons[trial.Less:], written) && meant == otherOperators[written][0] {
		return nudge
	}
	return swap
}

func (l *lister) binaryEdits(o operand, e *ast.BinaryExpr) {
	if source.Compares(e.Op) && is(l.typeOf(e.X), types.IsInteger) {
		l.comparisonEdits(o, e)
		return
	}
	// Where leaving an operand out mends it too, another operator would only make that operand harmless.
	for _, side := range []ast.Expr{e.X, e.Y} {
		if types.Identical(l.typeOf(side), l.typeOf(e)) && l.Info.Types[side].Value == nil {
			dropped, cost := e.Y, swap
			if side == e.Y {
				dropped = e.X
			}
			if l.Text(dropped) == "1" {
				cost = nudge
			}
			l.put(o, cost, l.Text(side))
		}
	}
	l.bestBranchEdit(o, e)
	operators := otherOperators[e.Op]
	if (e.Op == token.ADD || e.Op == token.SUB) && isLetter(l.typeOf(e)) && l.forRepairs() { // only ^ changes the case of a letter both ways
		operators = append(slices.Clip(operators), token.XOR)
	}
	for _, op := range operators {
		changes := []source.Edit{replaceToken(e.OpPos, e.Op, op)}
		if op.Precedence() < needed(e, o.parent) { // the same slip with the grouping kept
			l.offer(o.site, o.mends, other, source.Insert(e.Pos(), "("), changes[0], source.Insert(e.End(), ")"))
		}
		l.offer(o.site, o.mends, operatorCost(e.Op, op), changes...)
	}
	if e.Op == token.SUB || e.Op == token.QUO || e.Op == token.SHL || e.Op == token.LAND || e.Op == token.LOR || is(l.typeOf(e), types.IsString) {
		l.offer(o.site, o.mends, other, replace(e.X, l.operandText(e.Y, e.Op)), replace(e.Y, l.operandText(e.X, e.Op)))
	}
}

func (l *lister) callEdits(o operand, call *ast.CallExpr) {
	if callee := l.Callee(call); callee != nil {
		if opposite := map[string]string{"min": "max", "max": "min"}[callee.Name()]; opposite != "" {
			l.offer(o.site, o.mends, swap, replace(call.Fun, opposite))
			return
		}
		if l.isMake(call) && !isMap(l.typeOf(call)) && l.forRepairs() {
			l.lengthEdit(o, call)
		}
	}
	if l.BuiltinCall(call, "copy") != nil && l.interchangeable(call.Args[0], call.Args[1]) {
		l.given(copyGoesLeft, func() {
			l.exchange(operand{o.site, o.e, o.parent, judge.WrongArgument}, other, call.Args[0], call.Args[1])
		})
		return
	}
	for i := 1; i < len(call.Args); i++ {
		if a, b := call.Args[i-1], call.Args[i]; l.interchangeable(a, b) {
			// Two lists that are joined the other way round may only hide that they share an array.
			l.exchange(operand{o.site, o.e, o.parent, l.mistakeAt(o.site, a, []ast.Node{call})}, other+trial.Bit(call.Ellipsis.IsValid()), a, b)
		}
	}
}

// lengthEdit offers to take the length of a new slice for its capacity, or its capacity for its length.
func (l *lister) lengthEdit(o operand, call *ast.CallExpr) {
	switch sizes := call.Args[1:]; len(sizes) {
	case 1:
		l.given(makeFills, func() { l.offer(o.site, judge.WrongSize, nudge, source.Insert(sizes[0].Pos(), "0, ")) })
	case 2:
		l.offer(o.site, judge.WrongSize, nudge, source.Edit{Pos: sizes[0].Pos(), End: sizes[1].Pos()})
	}
}

func (l *lister) interchangeable(a, b ast.Expr) bool {
	fits := types.Identical(l.typeOf(a), l.typeOf(b)) || l.forRepairs() && types.AssignableTo(l.typeOf(a), l.typeOf(b))
	return fits && l.Text(a) != l.Text(b)
}

func (l *lister) sliceEdits(o operand, e *ast.SliceExpr) {
	whole := l.Text(e.X)
	l.put(o, swap, whole)
	for _, bound := range []ast.Expr{e.Low, e.High} {
		if bound != nil {
			l.put(o, other, whole+"["+l.Text(bound)+":]")
			l.put(o, other, whole+"[:"+l.Text(bound)+"]")
		}
	}
	if assign, ok := o.parent.(*ast.AssignStmt); !l.forRepairs() || ok && l.Text(assign.Lhs[0]) == whole { // a pop has all its bounds
		return
	}
	if e.Low == nil {
		l.fillings(o, e.Lbrack+1)
	} else if e.High == nil {
		l.fillings(o, e.Rbrack)
	}
}

// fillings offers each number at hand for the bound that a slice leaves out at pos.
func (l *lister) fillings(o operand, pos token.Pos) {
	b := l.blank(o.site, o.mends, pos, func(n string) source.Edit { return source.Insert(pos, n) })
	for _, t := range o.scope.like(types.Typ[types.Int], 1) {
		b.term(Slip+t.rank, t)
	}
}

// partEdits offers to hand on only a part of a list: what has been filled, as far as a parameter says, or what is left from some index on.
func (l *lister) partEdits(o operand, t types.Type) {
	call, isArgument := o.parent.(*ast.CallExpr)
	if !l.forRepairs() || !isArgument || !isSlice(t) || l.Route(o.e) == nil || l.Text(call.Fun) == "len" {
		return
	}
	cut := func(form string) blank {
		return l.blank(o.site, o.mends, o.e.Pos(), func(n string) source.Edit { return replace(o.e, fmt.Sprintf(form, l.wholeText(o.e), n)) })
	}
	indexes := slices.DeleteFunc(o.scope.like(types.Typ[types.Int], 0), func(t *term) bool { return t.text != t.vars[0].Name() })
	filled := cut("%s[:%s]")
	for _, end := range indexes {
		if end.vars[0].Kind() == types.ParamVar {
			filled.term(Slip+1, end)
		}
	}
	if l.fn != nil && l.recurses(l.fn, call) {
		left := cut("%s[%s:]")
		left.constant(Slip+1, 1)
		for _, start := range indexes {
			left.term(Slip+1, start)
			left.successor(Slip+1, start)
		}
	}
}

func (l *lister) truthEdits(o operand, tv types.TypeAndValue) {
	_, compound := o.e.(*ast.BinaryExpr)
	_, negated := o.parent.(*ast.UnaryExpr)
	_, negation := o.e.(*ast.UnaryExpr)
	switch {
	case tv.Value != nil:
		l.put(o, swap, constant.MakeBool(!constant.BoolVal(tv.Value)).String())
		for _, t := range o.scope.like(tv.Type, 0) {
			if l.put(o, Slip, t.text); l.forRepairs() {
				l.put(o, Slip, "!"+t.text)
			}
		}
	case !compound && !negated && !negation:
		l.put(o, swap, "!"+l.Text(o.e))
		l.variableEdits(o, l.typeOf(o.e))
		if _, passed := o.parent.(*ast.CallExpr); passed && l.forRepairs() {
			l.put(o, other, "false")
			l.put(o, other, "true")
		}
	}
}
