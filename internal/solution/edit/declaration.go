package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// declarationEdits offers the edits that no switch can make, as they change what a name is.
func (l *lister) declarationEdits() {
	var widened []source.Edit
	narrowness := float32IsCoarse
	l.Walk(func(n ast.Node, stack []ast.Node) {
		switch n := n.(type) {
		case *ast.Ident:
			if _, indexed := stack[len(stack)-1].(*ast.IndexExpr); !indexed && l.isNarrow(n) {
				widened = append(widened, replace(n, wider[n.Name]))
				if n.Name != "float32" {
					narrowness = numbersWrap
				}
			}
		case *ast.AssignStmt:
			l.given(colonDeclares, func() { l.assigningEdit(n) })
			l.given(valuesAreCopied, func() { l.addressEdit(n) })
		case *ast.ArrayType:
			table, _ := stack[len(stack)-1].(*ast.CompositeLit)
			if size, ok := l.constantOf(n.Len); ok && size > 2 && (table == nil || table.Elts == nil) {
				l.offerPlain(judge.WrongSize, other, replace(n.Len, strconv.Itoa(2*size+1)))
			}
		case *ast.FuncDecl:
			l.given(callsGetCopies, func() { l.sharingEdits(n) })
		case *ast.FuncLit:
			l.given(callsGetCopies, func() { l.unhidingEdits(n) })
		case *ast.GenDecl:
			l.constantEdits(n)
		}
	})
	if widened != nil {
		l.given(narrowness, func() { l.offerPlain(judge.WrongDeclaration, swap, widened...) })
	}
	l.extremesEdit()
	l.given(oldValueIsGone, l.swapsEdit)
	for _, p := range l.placed {
		l.given("Each call makes its own, so none finds what another has stored.", func() { l.hoistEdit(p) })
		l.markEdits(p)
		l.given(sortsAreInPlace, func() { l.sortedCopyEdit(p) })
	}
	for _, g := range l.gaps {
		l.given(outerIsShared, func() { l.localEdit(g) })
		l.earlyTestEdit(g)
		l.given("Here 0 stands both for an empty place and for the first one that is taken.", func() { l.emptyMarkEdit(g) })
		for _, p := range l.placed {
			if l.mayOwn(g, p) {
				l.offerPlain(judge.MisplacedStatement, Slip+1, l.removal(p), l.insertion(g, l.Text(p)))
			}
		}
	}
}

var wider = map[string]string{"int8": "int", "uint8": "int", "int16": "int", "int32": "int", "uint16": "int", "uint32": "int", "float32": "float64"}

func (l *lister) isNarrow(id *ast.Ident) bool {
	return wider[id.Name] != "" && l.Info.Uses[id] == types.Universe.Lookup(id.Name)
}

// assigningEdit offers = for a := that hides a variable.
func (l *lister) assigningEdit(assign *ast.AssignStmt) {
	for _, v := range l.defined(assign.Lhs...) {
		if hidden := source.HiddenBy(v); hidden != nil {
			cost := swap
			if slices.Contains(l.Unset, hidden) {
				cost = Evident
			}
			l.offerPlain(judge.WrongDeclaration, cost, replaceToken(assign.TokPos, assign.Tok, token.ASSIGN))
			return
		}
	}
}

// mayOwn reports whether p declares a variable whose every use lies in or after the loop that follows a gap further in, or else
// around a loop further out: it may belong to each call, or to the whole loop.
func (l *lister) mayOwn(g gap, p placed) bool {
	declared := l.declaredBy(p.Stmt)
	if len(declared) != 1 || source.LoopBody(g.next) == nil || !l.copyable(p.Stmt) || slices.Contains(g.before, p.Stmt) || slices.Contains(g.after, p.Stmt) {
		return false
	}
	uses := l.usesOf(declared[0])
	if slices.ContainsFunc(uses, func(use token.Pos) bool { return use < g.next.Pos() || use > g.after[len(g.after)-1].End() }) {
		return false
	}
	return len(uses) > 1 && source.Encloses(g.next, slices.Min(uses)) && !slices.ContainsFunc(l.varsIn(p.Stmt), func(v *types.Var) bool { return !slices.Contains(g.scope.vars, v) })
}
