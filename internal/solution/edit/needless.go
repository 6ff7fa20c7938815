package edit

import (
	"bytes"
	"go/ast"
	"go/token"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// Simplified returns mended, the files of code after a change, without what that change has made needless.
// An edit puts one thing in the place of another, where a person would write d for max(d, d). The result may not compile.
func Simplified(code *source.Package, mended []source.File) []source.File {
	after, err := source.Parse(mended, nil)
	if err != nil {
		return mended
	}
	l := &lister{Package: after}
	var cuts []source.Edit
	for i, file := range after.Syntax {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			cut, ok := l.shortening(n, stack)
			if ok = ok && !bytes.Contains(code.Files[i].Data, []byte(l.Text(n))); ok { // what the learner wrote stays
				cuts = append(cuts, cut)
			}
			return !ok
		})
	}
	if cuts == nil {
		return mended
	}
	return Simplified(code, after.Apply(cuts))
}

// neutrals are the right operands that change nothing.
var neutrals = map[token.Token]string{token.ADD: "0", token.SUB: "0", token.MUL: "1", token.QUO: "1"}

// shortening returns the change that says what n does in fewer words, if there is one.
func (l *lister) shortening(n ast.Node, stack []ast.Node) (_ source.Edit, ok bool) {
	var kept ast.Expr
	switch n := n.(type) {
	case *ast.IfStmt:
		return l.emptyBranch(n, stack[len(stack)-1])
	case *ast.AssignStmt:
		return l.removal(n), n.Tok == token.DEFINE && len(n.Lhs) == 1 && l.Text(n.Lhs[0]) == "_"
	case *ast.GenDecl:
		return l.blankNames(n)
	case *ast.Field:
		if _, inStruct := stack[len(stack)-2].(*ast.StructType); inStruct {
			return l.withoutBlanks(n.Names, n.Type, n)
		}
	case *ast.BlockStmt:
		if last := len(n.List) - 1; last > 0 && leaves(n.List[last-1]) && leaves(n.List[last]) {
			return l.removal(n.List[last]), true
		}
	case *ast.CallExpr:
		last := len(n.Args) - 1
		switch fun := l.Text(n.Fun); {
		case last < 1 || l.Text(n.Args[last-1]) != l.Text(n.Args[last]):
		case fun == "make":
			return source.Edit{Pos: n.Args[last-1].End(), End: n.Args[last].End()}, true
		case last == 1 && (fun == "min" || fun == "max"):
			kept = n.Args[0]
		}
	case *ast.SliceExpr:
		if n.Low != nil && l.Text(n.Low) == "0" && n.High == nil {
			kept = n.X
		}
	case *ast.BinaryExpr:
		if l.Text(n.Y) == neutrals[n.Op] || l.repeatsTest(n) {
			kept = n.X
		} else if l.Text(n.X) == neutrals[n.Op] && (n.Op == token.ADD || n.Op == token.MUL) {
			kept = n.Y
		}
	}
	if kept == nil {
		return source.Edit{}, false
	}
	kept = ast.Unparen(kept)
	return replace(n, fitted(l.Text(kept), precedence(kept), needed(n.(ast.Expr), stack[len(stack)-1]))), true
}

// repeatsTest reports whether the last test of a chain of && or of || stands earlier in it too.
func (l *lister) repeatsTest(chain *ast.BinaryExpr) bool {
	for e := chain; e != nil && e.Op == chain.Op && (e.Op == token.LAND || e.Op == token.LOR); e, _ = e.X.(*ast.BinaryExpr) {
		if l.Text(e.X) == l.Text(chain.Y) || e != chain && l.Text(e.Y) == l.Text(chain.Y) {
			return !l.callsOwn(chain.Y)
		}
	}
	return false
}

// blankNames returns the change that takes the names that are _ out of a plain var declaration, or the whole of it.
func (l *lister) blankNames(decl *ast.GenDecl) (_ source.Edit, ok bool) {
	if decl.Tok != token.VAR || decl.Lparen.IsValid() || decl.Specs[0].(*ast.ValueSpec).Values != nil {
		return source.Edit{}, false
	}
	spec := decl.Specs[0].(*ast.ValueSpec)
	return l.withoutBlanks(spec.Names, spec.Type, decl)
}

// withoutBlanks does that for some names of one type, which whole declares.
func (l *lister) withoutBlanks(names []*ast.Ident, typ ast.Expr, whole ast.Node) (_ source.Edit, ok bool) {
	var kept []string
	for _, name := range names {
		if name.Name != "_" {
			kept = append(kept, name.Name)
		}
	}
	switch len(kept) {
	case len(names):
		return source.Edit{}, false
	case 0:
		return l.removal(whole), true
	}
	return source.Edit{Pos: names[0].Pos(), End: typ.Pos(), Text: strings.Join(kept, ", ") + " "}, true
}

// emptyBranch returns the change that takes an empty branch out of an if, or all of it but a call that it tests.
func (l *lister) emptyBranch(n *ast.IfStmt, parent ast.Node) (_ source.Edit, ok bool) {
	_, inBlock := parent.(*ast.BlockStmt)
	switch otherwise, _ := n.Else.(*ast.BlockStmt); {
	case n.Else == nil && n.Body.List == nil && n.Init == nil && inBlock:
		if call := l.soleCall(n.Cond); call != nil {
			return replace(n, l.Text(call)), true
		}
		return l.removal(n), !l.callsOwn(n.Cond)
	case otherwise == nil:
	case otherwise.List == nil:
		return source.Edit{Pos: n.Body.End(), End: n.End()}, true
	case n.Body.List == nil:
		opposite := source.Negated(n.Cond, func(e ast.Expr) string { return l.Text(e) })
		return source.Edit{Pos: n.Cond.Pos(), End: otherwise.Pos(), Text: opposite + " "}, true
	}
	return source.Edit{}, false
}

// soleCall returns the call of the solution's own that a condition always makes, if that is all it does.
func (l *lister) soleCall(cond ast.Expr) *ast.CallExpr {
	switch e := ast.Unparen(cond).(type) {
	case *ast.CallExpr:
		if l.isOwnCall(e) {
			return e
		}
	case *ast.UnaryExpr:
		return l.soleCall(e.X)
	case *ast.BinaryExpr:
		if !l.callsOwn(e.Y) {
			return l.soleCall(e.X)
		}
	}
	return nil
}
