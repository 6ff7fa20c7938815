package edit

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strconv"
	"unicode"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the edits of a number that is written out, or declared as a constant.

func (l *lister) constantOf(e ast.Expr) (n int, ok bool) { return constantIn(l.Package, e) }

func constantIn(p *source.Package, e ast.Expr) (n int, ok bool) {
	if v := p.Info.Types[e].Value; v != nil {
		if v = constant.ToInt(v); v.Kind() == constant.Int {
			n, exact := constant.Int64Val(v)
			return int(n), exact
		}
	}
	return 0, false
}

// isLiteral reports whether e is a literal, with or without a sign.
func isLiteral(e ast.Expr) bool {
	if signed, ok := e.(*ast.UnaryExpr); ok {
		e = signed.X
	}
	_, ok := e.(*ast.BasicLit)
	return ok
}

// literalNudges returns the changes that make each number in a constant formula one more or less.
func (l *lister) literalNudges(formula ast.Expr) (changes []source.Edit) {
	for literal := range source.All[*ast.BasicLit](formula) {
		if literal.Kind == token.INT && !isLiteral(formula) {
			if k, ok := l.constantOf(literal); ok {
				changes = append(changes, replace(literal, strconv.Itoa(k+1)), replace(literal, strconv.Itoa(k-1)))
			}
		}
	}
	slices.Reverse(changes) // the count of a shift before its 1
	return changes
}

// mistypings offers, for a constant, those of the right solutions, its digits the other way
// round, the digit as a letter, and for one that may stand for none, a number that no input reaches.
func (n number) mistypings(written int) {
	meant := slices.Clone(n.rightNumbers)
	if '0' <= written && written <= '9' && isLetter(n.typ) { // where a table starts
		meant = append(meant, written-2, written+2)
	} else if 10 < written && written < 100 {
		meant = append(meant, written%10*10+written/10)
	}
	if written < '0' && isLetter(n.typ) && n.forRepairs() { // from one case to the other
		meant = append(meant, 'a'-'A')
	}
	switch n.parent.(type) {
	case *ast.CallExpr:
		if written == 10 { // as the base of a number's text
			meant = append(meant, 2)
		}
	case nil, *ast.ReturnStmt, *ast.AssignStmt:
		if n.typ == types.Typ[types.Int] {
			meant = append(meant, math.MaxInt32, math.MinInt32)
		}
	}
	for _, k := range meant {
		if k == math.MaxInt32 && written == 0 && n.parent == nil && n.forRepairs() { // from which a least value starts
			n.constant(other, k)
		} else {
			n.constant(Slip+1, k)
		}
	}
	if 0 <= written && written <= 9 && isLetter(n.typ) && n.forRepairs() {
		n.given(lettersAreCodes, func() {
			n.literal(swap, '0'+written, strconv.QuoteRune(rune('0'+written)), token.HighestPrec)
		})
	}
}

// spellNumber gives the extremes their names.
func spellNumber(k int) string {
	return cmp.Or(map[int]string{math.MaxInt32: "math.MaxInt32", math.MinInt32: "math.MinInt32"}[k], strconv.Itoa(k))
}

func (n number) constant(cost, k int) {
	text := spellNumber(k)
	if literal, ok := n.e.(*ast.BasicLit); ok && literal.Kind == token.CHAR {
		if k > unicode.MaxASCII || !unicode.IsPrint(rune(k)) {
			return
		}
		text, cost = strconv.QuoteRune(rune(k)), max(cost, other)
	} else if k < 0 && is(n.typ, types.IsUnsigned) {
		return
	}
	if e, ok := n.parent.(*ast.BinaryExpr); ok && k < 0 && e.Op == token.EQL {
		cost = max(cost, Slip) // most likely a roundabout way to drop the test
	} else if ok && k == -1 && e.Op == token.GTR && n.Text(e.Y) == "0" && n.forRepairs() {
		return // >= says it better
	} else if ok && k == 0 && (e.Op == token.MUL || e.Op == token.AND || e.Op == token.SHL && e.X == n.e) && n.forRepairs() {
		return // nobody writes 0<<v
	}
	prec := token.HighestPrec
	if _, beside := n.parent.(*ast.BinaryExpr); k < 0 && beside && needed(n.e, n.parent) > token.EQL.Precedence()+1 {
		prec = token.LowestPrec // or a-1 would become a--1
	}
	n.literal(cost, k, text, prec)
}

// literal offers k, written as text. A conversion of a literal stays, as it may be what gives a variable its type.
func (n number) literal(cost, k int, text string, prec int) {
	if call, ok := n.e.(*ast.CallExpr); ok && n.Info.Types[call.Fun].IsType() && isLiteral(call.Args[0]) && n.forRepairs() {
		text, prec = n.Text(call.Fun)+"("+text+")", token.HighestPrec
	}
	n.become(cost, trial.Formula{K: k}, text, prec)
}

func (l *lister) constantEdits(decl *ast.GenDecl) {
	for _, s := range decl.Specs {
		if s, ok := s.(*ast.ValueSpec); ok && decl.Tok == token.CONST && len(s.Values) == 1 {
			if l.Text(s.Values[0]) == "iota" {
				l.offerPlain(judge.WrongValue, other, replace(s.Values[0], "iota + 1"))
				l.offerPlain(judge.WrongValue, other, replace(s.Values[0], "iota - 1"))
			} else if k, ok := l.constantOf(s.Values[0]); ok && math.MinInt32 < k && k < math.MaxInt32 {
				for _, change := range l.literalNudges(s.Values[0]) {
					l.offerPlain(judge.WrongValue, other, change)
				}
				l.offerPlain(judge.WrongValue, other, replace(s.Values[0], strconv.Itoa(k+1)))
				l.offerPlain(judge.WrongValue, Slip, replace(s.Values[0], strconv.Itoa(k-1)))
				if k > largestSmall { // a size, or the offset into one
					l.offerPlain(judge.WrongSize, other, replace(s.Values[0], strconv.Itoa(2*k)))
				}
				extreme := math.MaxInt32 // for a mark, which a value of the input can reach
				if k <= 0 {
					extreme = math.MinInt32
				}
				l.offerPlain(judge.WrongValue, Slip, replace(s.Values[0], spellNumber(extreme)))
			}
		}
	}
}

// noAnswerEdits offers, where the kata's function returns a number, to turn into -1 a large constant that stands for no answer.
func (l *lister) noAnswerEdits(s *site, exit *ast.ReturnStmt) {
	result := exit.Results[0]
	if !l.forRepairs() || !l.isEntry(l.fn) || l.typeOf(result) != types.Typ[types.Int] || l.Info.Types[result].Value != nil {
		return
	}
	indent, _ := l.indentAt(exit.Pos())
	for _, k := range l.written {
		if k <= largestSmall {
			continue
		}
		limit := l.spelling(k)
		text := l.block(exit.Pos(), "if best := "+l.Text(result)+"; best < "+limit, "return best") + "\n" + indent + "return -1"
		if l.isPlain(result) {
			text = l.block(exit.Pos(), "if "+l.Text(result)+" >= "+limit, "return -1") + "\n" + indent + l.Text(exit)
		}
		l.offer(s, judge.MissingGuard, Slip+1, replace(exit, text))
	}
}

// spelling returns a constant of the solution as it is last written, which is by its name if it has one.
func (l *lister) spelling(k int) (text string) {
	for _, file := range l.Syntax {
		ast.Inspect(file, func(n ast.Node) bool {
			e, _ := n.(ast.Expr)
			value, ok := l.constantOf(e)
			if ok && value == k {
				text = l.Text(e)
			}
			return !ok
		})
	}
	return text
}

// extremesEdit offers, for the greatest and the least int wherever they are written, numbers that can be added to.
func (l *lister) extremesEdit() {
	roomier := map[int]int{math.MaxInt: math.MaxInt32, math.MinInt: math.MinInt32}
	var changes []source.Edit
	fact := ""
	for _, file := range l.Syntax {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			e, _ := n.(ast.Expr)
			k, isConstant := l.constantOf(e)
			if _, isName := e.(*ast.Ident); isConstant && !isName && roomier[k] != 0 {
				changes = append(changes, replace(e, spellNumber(roomier[k])))
				if test, ok := stack[len(stack)-1].(*ast.BinaryExpr); !ok || !source.Compares(test.Op) { // a mere limit wraps nothing
					fact = extremesWrap
				}
			}
			return !isConstant
		})
	}
	if changes != nil {
		l.given(fact, func() { l.offerPlain(judge.WrongValue, other, changes...) })
	}
}
