package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits of an expression that take one of a pair for the other, or add the one that is missing.

var (
	oppositeNames = strings.NewReplacer("Min", "Max", "Max", "Min", "Lower", "Upper", "Upper", "Lower",
		"Prefix", "Suffix", "Suffix", "Prefix", "Ceil", "Floor", "Floor", "Ceil", "Left", "Right", "Right", "Left", "Front", "Back", "Back", "Front")
	oppositeSigns    = strings.NewReplacer("+", "-", "-", "+")
	oppositeExtremes = strings.NewReplacer("min", "max", "max", "min", "Min", "Max", "Max", "Min")
	oppositeParts    = strings.NewReplacer("[0]", "[1]", "[1]", "[0]", ".Left", ".Right", ".Right", ".Left")
)

// twinEdits is for repairs alone: a suite is not proved against these.
func (l *lister) twinEdits(o operand) {
	if !l.forRepairs() {
		return
	}
	l.separatorEdits(o)
	l.relabelings(o)
	l.otherCaseEdit(o)
	if l.Info.Types[o.e].Value != nil {
		for _, change := range l.literalNudges(o.e) {
			l.offer(o.site, o.mends, swap, change)
		}
	}
	switch e := o.e.(type) {
	case *ast.Ident:
		l.counterEdits(o, e)
		l.countedItemEdit(o, e)
	case *ast.SelectorExpr:
		if call, _ := o.parent.(*ast.CallExpr); l.Route(e) == nil && (call == nil || call.Fun != e) { // a function as a value
			l.put(o, other, oppositeNames.Replace(l.Text(e)))
		}
	case *ast.CallExpr:
		l.calleeEdits(o, e)
		l.offsetEdits(o, e)
		l.sortedEdit(o, e)
		l.allBranchesEdit(o, e)
		l.given(codesAreLetters, func() { l.digitEdits(o, e) })
		l.given(lettersAreCodes, func() { l.letterEdit(o, e) })
		l.given(remaindersDrop, func() { l.quotientEdit(o, e) })
		if l.isOwnCall(e) {
			l.twinCalls(o, e)
		} else if l.BuiltinCall(e, "len") != nil { // a grid's height for its width
			l.put(o, other, "len("+l.Text(e.Args[0])+"[0])")
		}
	case *ast.IndexExpr:
		l.boundEdit(o, e)
	case *ast.SliceExpr:
		if _, kept := o.parent.(*ast.AssignStmt); kept { // one end of a stack for the other
			l.put(o, other, l.Text(e.X)+"[:len("+l.Text(e.X)+")-1]")
		}
	case *ast.CompositeLit:
		l.twinRows(o, e)
		l.twinItems(o, e)
	case *ast.BinaryExpr:
		l.twinChain(o, e)
		l.regroupings(o, e)
		l.transposition(o, e)
		l.distanceEdits(o, e)
		l.bestBranchEdits(o, e)
		l.nilEdits(o, e)
		if inner, ok := e.X.(*ast.BinaryExpr); ok && is(l.typeOf(e), types.IsString) { // what a separator stands between
			l.exchange(o, other, inner.X, e.Y)
		} else if e.Op != token.EQL && source.Compares(e.Op) && is(l.typeOf(e.X), types.IsString) {
			l.offer(o.site, o.mends, other, replaceToken(e.OpPos, e.Op, token.EQL))
		}
		if e.Op == token.REM && isLiteral(e.Y) { // the place within a block, for where the block starts
			l.offer(o.site, o.mends, other, source.Edit{Pos: e.OpPos, End: e.End(), Text: "/ " + l.Text(e.Y) + " * " + l.Text(e.Y)})
		}
		if e.Op == token.XOR && l.Text(e.X) == "2" { // a power, in other languages
			power := fitted("1 << "+l.operandText(e.Y, token.SHL), token.SHL.Precedence(), needed(e, o.parent))
			l.given(caretIsXor, func() { l.put(o, swap, power) })
		}
		if e.Op == token.EQL && is(l.typeOf(e.X), types.IsFloat) {
			x, y := l.operandText(e.X, token.MUL), l.operandText(e.Y, token.MUL)
			l.given(floatsAreRounded, func() { l.put(o, other, "max("+x+"-"+y+", "+y+"-"+x+") < 1e-6") })
		}
	}
}

// twinCalls offers to add, beside a call, the one that goes the opposite way.
func (l *lister) twinCalls(o operand, call *ast.CallExpr) {
	if _, alone := o.parent.(*ast.ExprStmt); l.fn != nil && l.recurses(l.fn, call) {
		o.mends = judge.MissingBranch
	} else if alone {
		o.mends = judge.MissingStatement
	}
	text := l.Text(call)
	for _, twin := range l.twinsOf(call) {
		switch parent := o.parent.(type) {
		case *ast.ExprStmt:
			indent, _ := l.indentAt(call.Pos())
			l.put(o, Slip, text+"\n"+indent+twin)
		case *ast.AssignStmt:
			if parent.Tok == token.ADD_ASSIGN {
				indent, _ := l.indentAt(parent.Pos())
				l.put(o, Slip, text+"\n"+indent+l.Between(parent.Pos(), call.Pos())+twin)
			}
		case *ast.BinaryExpr:
			l.put(o, Slip, text+" "+parent.Op.String()+" "+twin)
		case *ast.CallExpr:
			l.put(o, Slip, text+", "+twin)
		}
	}
}

// twinsOf returns call with each argument in turn going the opposite way, and the letter of its direction too, unless the file has that call.
func (l *lister) twinsOf(call *ast.CallExpr) (twins []string) {
	var letters []source.Edit
	for letter := range source.All[*ast.BasicLit](call) {
		if opposite, ok := l.oppositeStep(letter); ok && letter.Kind != token.INT {
			letters = append(letters, replace(letter, opposite))
		}
	}
	for _, arg := range call.Args {
		opposite := oppositeNames.Replace(oppositeSigns.Replace(l.Text(arg)))
		if opposite == l.Text(arg) || slices.ContainsFunc(letters, func(letter source.Edit) bool { return source.Encloses(arg, letter.Pos) }) {
			continue
		}
		if twin := l.copyOf(call, append(slices.Clip(letters), replace(arg, opposite))...); !strings.Contains(string(l.Files[l.FileOf(call.Pos())].Data), twin) {
			twins = append(twins, twin)
		}
	}
	return twins
}

// twinChain offers to add, to calls that are joined by ||, the first twin of each: a walk that only goes down and right.
func (l *lister) twinChain(o operand, e *ast.BinaryExpr) {
	if outer, ok := o.parent.(*ast.BinaryExpr); e.Op != token.LOR || ok && outer.Op == token.LOR {
		return
	}
	chain := []string{l.Text(e)}
	for call := range source.All[*ast.CallExpr](e) {
		if !l.isOwnCall(call) {
			continue
		}
		if twins := l.twinsOf(call); twins != nil {
			chain = append(chain, twins[0])
		}
	}
	if len(chain) > 2 {
		l.offer(o.site, judge.MissingBranch, Slip+1, replace(e, strings.Join(chain, " || ")))
	}
}

// regroupings offers the other way to group two operators: (a+b)%c for a+b%c, and back.
func (l *lister) regroupings(o operand, e *ast.BinaryExpr) {
	if right, ok := e.Y.(*ast.BinaryExpr); ok && types.Identical(l.typeOf(right), l.typeOf(e)) {
		l.put(o, other, "("+l.Between(e.Pos(), right.X.End())+")"+l.Between(right.X.End(), e.End()))
	}
	if left, ok := e.X.(*ast.BinaryExpr); ok && left.Op != e.Op && types.Identical(l.typeOf(left), l.typeOf(e)) {
		l.put(o, other, l.Between(e.Pos(), left.Y.Pos())+"("+l.Between(left.Y.Pos(), e.End())+")")
	}
	for _, side := range []ast.Expr{e.X, e.Y} {
		if group, ok := side.(*ast.ParenExpr); ok && precedence(group.X) <= precedence(e) {
			l.offer(o.site, o.mends, Slip, replace(group, l.Text(group.X)))
		}
	}
}

// distanceEdits offers to compare a difference without its sign.
func (l *lister) distanceEdits(o operand, e *ast.BinaryExpr) {
	if !source.Compares(e.Op) {
		return
	}
	for _, side := range []ast.Expr{e.X, e.Y} {
		switch diff, _ := side.(*ast.BinaryExpr); {
		case l.Info.Types[side].Value != nil || l.callsOwn(side):
		case side == e.X && is(l.typeOf(side), types.IsFloat):
			either := l.variant(o.site, replace(side, "max("+l.Text(side)+", -"+l.wholeText(side)+")")) // which needs no import
			l.offerAs(either, o.mends, other, side.Pos(), replace(side, "math.Abs("+l.Text(side)+")"))
		case diff != nil && diff.Op == token.SUB && l.Info.Types[diff.Y].Value == nil:
			l.offer(o.site, o.mends, Slip, replace(side, "max("+l.Text(side)+", "+l.Text(diff.Y)+"-"+l.operandText(diff.X, token.MUL)+")"))
		}
	}
}

// transposition offers, in a whole formula of two variables, each in the other's parts: r/3*3 + c/3 for c/3*3 + r/3.
func (l *lister) transposition(o operand, e *ast.BinaryExpr) {
	outer, _ := o.parent.(ast.Expr)
	_, isPart := outer.(*ast.BinaryExpr)
	isFormula := holds[*ast.BinaryExpr](e.X) || holds[*ast.BinaryExpr](e.Y)
	if vars := l.varsIn(e); len(vars) == 2 && isFormula && is(l.typeOf(e), types.IsInteger) && !(isPart && is(l.typeOf(outer), types.IsInteger)) {
		l.offer(o.site, o.mends, Slip, l.exchanged(vars[0], vars[1], e)...)
	}
}
