package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// This file holds the plain questions about syntax and types that many edits ask.

// holds reports whether n has a node of type T in it.
func holds[T ast.Node](n ast.Node) bool { return source.Any(n, func(T) bool { return true }) }

// is reports whether t is of a basic kind, such as types.IsInteger.
func is(t types.Type, kind types.BasicInfo) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}

func isMap(t types.Type) bool {
	_, ok := t.Underlying().(*types.Map)
	return ok
}

func isArray(t types.Type) bool {
	_, ok := t.Underlying().(*types.Array)
	return ok
}

func isFunc(t types.Type) bool {
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

func isPointer(t types.Type) bool {
	_, ok := t.(*types.Pointer)
	return ok
}

func isSlice(t types.Type) bool {
	_, ok := source.Core(t).(*types.Slice)
	return ok
}

func (l *lister) typeOf(e ast.Expr) types.Type { return types.Default(l.Info.TypeOf(e)) }

// spell writes a type as the package would.
func (l *lister) spell(t types.Type) string {
	if results, ok := t.(*types.Tuple); ok { // whose names would hide the solution's own
		var each []string
		for v := range results.Variables() {
			each = append(each, l.spell(v.Type()))
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	return types.TypeString(t, func(p *types.Package) string {
		if p == l.Types {
			return ""
		}
		return p.Name()
	})
}

// precedence returns how tightly the text of e holds together.
func precedence(e ast.Expr) int {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return e.Op.Precedence()
	case *ast.UnaryExpr, *ast.StarExpr:
		return token.UnaryPrec
	}
	return token.HighestPrec
}

// needed returns the precedence that text must have to stand for the child e of parent.
func needed(e ast.Expr, parent ast.Node) int {
	switch parent := parent.(type) {
	case *ast.BinaryExpr:
		if parent.Y == e && parent.Op != token.LAND && parent.Op != token.LOR {
			return parent.Op.Precedence() + 1
		}
		return parent.Op.Precedence()
	case *ast.UnaryExpr:
		return token.UnaryPrec
	}
	return token.LowestPrec
}

// fitted puts parentheses around text of a precedence that is too low.
func fitted(text string, has, needs int) string {
	if has < needs {
		return "(" + text + ")"
	}
	return text
}

func hasLength(t types.Type) bool {
	switch source.Core(t).(type) {
	case *types.Slice, *types.Map:
		return true
	}
	return is(t, types.IsString)
}

// isPlain reports whether e is short, and calls nothing but len, conversions and their like.
func (l *lister) isPlain(e ast.Expr) bool {
	const longest = 40
	if _, ok := e.(*ast.ParenExpr); ok || e.End()-e.Pos() > longest {
		return false
	}
	return !source.Any(e, func(call *ast.CallExpr) bool { return l.IsFuncCall(call) || l.BuiltinCall(call, "copy") != nil })
}

func (l *lister) varsIn(n ast.Node) (vars []*types.Var) {
	for id := range source.All[*ast.Ident](n) {
		if v, ok := l.Info.Uses[id].(*types.Var); ok && !v.IsField() && !slices.Contains(vars, v) {
			vars = append(vars, v)
		}
	}
	return vars
}

func (l *lister) isOwnCall(call *ast.CallExpr) bool {
	callee := l.Callee(call)
	return callee != nil && callee.Pkg() == l.Types && !l.Info.Types[call.Fun].IsType()
}

// called returns the function that a call names, if the walk has been through it: a declared one, or a literal that is assigned to that name.
func (l *lister) called(call *ast.CallExpr) *function {
	for _, fn := range l.functions {
		decl, ok := fn.node.(*ast.FuncDecl)
		if ok && l.Info.Defs[decl.Name] == l.Callee(call) || slices.ContainsFunc(l.placed, func(p placed) bool {
			assign, ok := p.Stmt.(*ast.AssignStmt)
			return ok && assign.Rhs[0] == fn.node && l.Text(assign.Lhs[0]) == l.Text(call.Fun)
		}) {
			return fn
		}
	}
	return nil
}

func (l *lister) isMake(n ast.Node) bool { return l.BuiltinCall(n, "make") != nil }

// isPrint reports whether e only prints, so that no edit of it could matter.
func (l *lister) isPrint(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok || l.Callee(call) == nil || l.isOwnCall(call) {
		return false
	}
	return slices.Contains([]string{"Print", "Printf", "Println", "print", "println"}, l.Callee(call).Name())
}

// operandText returns e fit to stand beside op.
func (l *lister) operandText(e ast.Expr, op token.Token) string {
	return fitted(l.Text(e), precedence(e), op.Precedence())
}

// wholeText returns e fit to be indexed or negated.
func (l *lister) wholeText(e ast.Expr) string {
	return fitted(l.Text(e), precedence(e), token.HighestPrec)
}

func (l *lister) callsOwn(n ast.Node) bool {
	return source.Any(n, l.isOwnCall)
}

func (l *lister) callsBetween(from, to token.Pos) bool {
	return slices.ContainsFunc(l.calls, func(call token.Pos) bool { return from <= call && call < to })
}

// recursesIn reports whether n calls one of the solution's functions that has the type of fn.
func (l *lister) recursesIn(fn *function, n ast.Node) bool { return l.callOf(fn, n) != nil }

// callOf returns the first such call, or nil.
func (l *lister) callOf(fn *function, n ast.Node) *ast.CallExpr {
	for call := range source.All[*ast.CallExpr](n) {
		if l.recurses(fn, call) {
			return call
		}
	}
	return nil
}

// recurses goes by the type, as a function literal has no name. A helper that calls nothing leads nowhere, whatever its type.
func (l *lister) recurses(fn *function, call *ast.CallExpr) bool {
	return l.isOwnCall(call) && types.Identical(l.Callee(call).Type().Underlying(), fn.Signature) && !slices.Contains(l.leafFuncs, l.Callee(call))
}

// usesOf returns where v is named after its declaration, in no order.
func (l *lister) usesOf(v types.Object) (uses []token.Pos) {
	for id, obj := range l.Info.Uses {
		if obj == v {
			uses = append(uses, id.Pos())
		}
	}
	return uses
}

// withArgument returns a copy of args that has another at i.
func withArgument(args []string, i int, arg string) []string {
	return slices.Replace(slices.Clone(args), i, i+1, arg)
}

func callText(callee string, args []string) string {
	return callee + "(" + strings.Join(args, ", ") + ")"
}
