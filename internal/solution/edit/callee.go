package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// confusions holds the facts that tell a function from one that it is taken for.
var confusions = map[string]string{"strings.TrimLeft TrimPrefix": trimTakesASet, "strings.TrimRight TrimSuffix": trimTakesASet}

// calleeEdits offers another function of a library or of the solution's own, or none.
func (l *lister) calleeEdits(o operand, call *ast.CallExpr) {
	callee, ok := l.Callee(call).(*types.Func)
	if !ok {
		return
	}
	if t := l.typeOf(call); len(call.Args) == 1 && is(t, types.IsNumeric) && types.Identical(t, l.typeOf(call.Args[0])) { // such as abs, where the sign matters
		l.put(o, nudge, fitted(l.Text(call.Args[0]), precedence(call.Args[0]), needed(call, o.parent)))
	}
	if callee.FullName() == "math.Sqrt" {
		l.given(floatsAreRounded, func() { l.put(o, other, "math.Floor("+l.Text(call)+")") })
	}
	var names []string
	if l.isOwnCall(call) {
		names = l.namesakes(callee, func(f *types.Func) bool { return types.Identical(f.Type(), callee.Type()) })
	} else {
		names = lookalikes(callee)
		l.usualEdits(o, call, callee)
	}
	for _, name := range names {
		if name != callee.Name() {
			fact := confusions[callee.FullName()+" "+name]
			unrelated := fact == "" && !l.isOwnCall(call) && name != oppositeNames.Replace(callee.Name()) // it is apt to pass by a side effect
			l.given(fact, func() {
				l.offer(o.site, o.mends, other+trial.Bit(unrelated), replace(call.Fun, strings.TrimSuffix(l.Text(call.Fun), callee.Name())+name))
			})
		}
	}
	if fun, all := strings.CutSuffix(l.Text(call.Fun), "ReplaceAll"); all && !l.isOwnCall(call) {
		l.offer(o.site, o.mends, other, replace(call.Fun, fun+"Replace"), source.Insert(call.Args[len(call.Args)-1].End(), ", 1"))
	}
}

// otherCaseEdit offers to put a letter in the one case, where its function puts the same letter in the other.
func (l *lister) otherCaseEdit(o operand) {
	if t := l.typeOf(o.e); o.fn == nil || isTarget(o) || !isLetter(t) && !is(t, types.IsString) {
		return
	}
	for call := range source.All[*ast.CallExpr](o.fn.body) {
		changesCase := strings.HasSuffix(l.Text(call.Fun), ".ToUpper") || strings.HasSuffix(l.Text(call.Fun), ".ToLower")
		if changesCase && len(call.Args) == 1 && call.Args[0] != o.e && l.Text(call.Args[0]) == l.Text(o.e) {
			l.put(o, other, oppositeNames.Replace(l.Text(call.Fun))+"("+l.Text(o.e)+")")
			return
		}
	}
}

// usualArguments are what people nearly always mean for these parameters of strconv.
var usualArguments = map[string]string{"base": "10", "bitSize": "64"}

// usualEdits offers the usual arguments of a library's function. They come before a nudge, which may only just pass.
func (l *lister) usualEdits(o operand, call *ast.CallExpr, callee *types.Func) {
	for i, arg := range call.Args[:min(len(call.Args), callee.Signature().Params().Len())] {
		if usual := usualArguments[callee.Signature().Params().At(i).Name()]; usual != "" && usual != l.Text(arg) {
			l.offer(o.site, judge.WrongArgument, 0, replace(arg, usual))
		}
	}
}

// quotientEdit offers to convert two whole numbers before one is divided by the other, and not after.
func (l *lister) quotientEdit(o operand, call *ast.CallExpr) {
	if !l.Info.Types[call.Fun].IsType() || !is(l.typeOf(call), types.IsFloat) {
		return
	}
	if e, ok := ast.Unparen(call.Args[0]).(*ast.BinaryExpr); ok && e.Op == token.QUO && is(l.typeOf(e), types.IsInteger) {
		converted := func(n ast.Expr) string { return l.Text(call.Fun) + "(" + l.Text(ast.Unparen(n)) + ")" }
		l.put(o, other, fitted(converted(e.X)+" / "+converted(e.Y), token.QUO.Precedence(), needed(call, o.parent)))
	}
}

// offsetEdits offers to look for something only from the place that the search has come to.
func (l *lister) offsetEdits(o operand, call *ast.CallExpr) {
	if callee := l.Callee(call); callee == nil || l.isOwnCall(call) || !strings.HasPrefix(callee.Name(), "Index") || len(call.Args) != 2 || l.Route(call.Args[0]) == nil {
		return
	}
	for _, from := range o.scope.like(types.Typ[types.Int], 0) {
		if !from.length {
			sum := from.text + " + " + l.Text(call.Fun) + "(" + l.Text(call.Args[0]) + "[" + from.text + ":], " + l.Text(call.Args[1]) + ")"
			l.put(o, Slip+1, fitted(sum, token.ADD.Precedence(), needed(call, o.parent)))
		}
	}
}

// lookalikes returns the functions of a library that f may have been taken for: its opposite, and the few of its type.
func lookalikes(f *types.Func) (names []string) {
	const few = 6
	if f.Pkg() != nil && f.Signature().Recv() == nil {
		for _, name := range f.Pkg().Scope().Names() {
			if token.IsExported(name) && types.Identical(f.Pkg().Scope().Lookup(name).Type(), f.Type()) {
				names = append(names, name)
			}
		}
	}
	opposite := oppositeNames.Replace(f.Name())
	if len(names) > few {
		names = nil
	}
	return append([]string{opposite}, slices.DeleteFunc(names, func(name string) bool { return name == opposite })...)
}

// namesakes returns the names of the solution's other functions that fit, of those that are methods if f is.
func (l *lister) namesakes(f *types.Func, fits func(*types.Func) bool) (names []string) {
	for _, file := range l.Syntax {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && (decl.Recv == nil) == (f.Signature().Recv() == nil) &&
				decl.Name.Name != f.Name() && decl.Name.Name != l.Entry && fits(l.Info.Defs[decl.Name].(*types.Func)) {
				names = append(names, decl.Name.Name)
			}
		}
	}
	return names
}
