package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// textEdits offers to add a piece to a text that is handed on, kept or joined to another.
func (l *lister) textEdits(o operand, t types.Type) {
	call, isArgument := o.parent.(*ast.CallExpr)
	_, kept := o.parent.(*ast.AssignStmt)
	sum, joined := o.parent.(*ast.BinaryExpr)
	used := kept || isArgument && (l.isOwnCall(call) || l.Text(call.Fun) == "append") || joined && sum.Op == token.ADD && sum.X == o.e
	if !l.forRepairs() || !is(t, types.IsString) || isTarget(o) || !used {
		return
	}
	terms := o.scope.like(t, 0)
	marks := slices.DeleteFunc(slices.Clone(l.rightTexts), func(text string) bool { return len(text) > len(`"->"`) })
	pieces := slices.Concat(l.texts[:min(len(l.texts), 3)], marks[:min(len(marks), 2)])
	if letters := slices.DeleteFunc(slices.Clone(o.scope.terms), func(t *term) bool { return t.rank > 0 || !isLetter(t.typ) }); len(letters) > 0 {
		pieces = append(pieces, "string("+letters[len(letters)-1].text+")")
	}
	for _, term := range lastOf(terms, 2) {
		pieces = append(pieces, term.text)
	}
	pieces = append(pieces, l.suffixesOf(o)...)
	for i, piece := range pieces {
		if piece != l.Text(o.e) && piece != `""` && slices.Index(pieces, piece) == i {
			l.put(o, Slip+1, l.Text(o.e)+" + "+piece)
		}
	}
}

// suffixesOf returns the calls whose results the function adds to a text elsewhere, such as a count that is still to be written.
func (l *lister) suffixesOf(o operand) (pieces []string) {
	if o.fn == nil {
		return nil
	}
	for sum := range source.All[*ast.BinaryExpr](o.fn.body) {
		if _, isCall := sum.Y.(*ast.CallExpr); isCall && sum.Op == token.ADD && sum.X != o.e && l.Text(sum.X) == l.Text(o.e) && !l.recursesIn(o.fn, sum.Y) {
			pieces = append(pieces, l.Text(sum.Y))
		}
	}
	return pieces
}

// givenTextEdits offers, for a text from a fixed place of the input, those that the right solutions have: a search may start from one that the problem names.
func (l *lister) givenTextEdits(o operand, t types.Type) {
	if entry, ok := o.e.(*ast.IndexExpr); ok && l.forRepairs() && is(t, types.IsString) && isLiteral(entry.Index) && !isTarget(o) && o.loop == nil {
		for _, text := range l.rightTexts {
			l.put(o, Slip+1, text)
		}
	}
}

// trimEdits offers to take a separator off either end of a text that is recorded.
func (l *lister) trimEdits(o operand, t types.Type) {
	call, ok := o.parent.(*ast.CallExpr)
	if !l.forRepairs() || !ok || l.BuiltinCall(call, "append") == nil || !is(t, types.IsString) {
		return
	}
	if slices.Contains(l.texts, `" "`) || slices.Contains(l.written, ' ') {
		trimmed := l.variant(o.site, replace(o.e, l.code("§trial.TrimSpace(%s)", l.Text(o.e))))
		l.offerAs(trimmed, o.mends, Slip+1, o.e.Pos(), replace(o.e, "strings.TrimSpace("+l.Text(o.e)+")"))
	}
	for _, piece := range l.texts[:min(len(l.texts), 3)] {
		if separator, _ := strconv.Unquote(piece); separator != "" && l.Route(o.e) != nil {
			text, n := l.Text(o.e), strconv.Itoa(len(separator))
			l.put(o, Slip, text+"["+n+":]")
			l.put(o, Slip, text+"[:len("+text+")-"+n+"]")
		}
	}
}

var spacedVerbs = strings.NewReplacer("%d%", "%d,%", "%v%", "%v,%")

// separatorEdits offers to keep apart what is joined with nothing between, as the numbers of a key may be.
// These come first, since a nudge to one of the numbers may only move the clash beyond the suite.
func (l *lister) separatorEdits(o operand) {
	const cost = 0
	switch e := o.e.(type) {
	case *ast.BasicLit:
		l.put(o, cost, spacedVerbs.Replace(e.Value))
	case *ast.BinaryExpr:
		_, written := e.Y.(*ast.CallExpr)
		if (written || l.forRepairs() && l.Route(e.X) != nil && l.Route(e.Y) != nil) && e.Op == token.ADD && is(l.typeOf(e), types.IsString) {
			l.put(o, cost, l.Text(e.X)+` + "," + `+l.Text(e.Y))
		}
	case *ast.CallExpr:
		if f, ok := l.Callee(e).(*types.Func); ok && f.FullName() == "strings.Join" && l.Text(e.Args[1]) == `""` {
			l.offer(o.site, o.mends, cost, replace(e.Args[1], `","`))
		} else if join, ok := o.parent.(*ast.AssignStmt); ok && join.Tok == token.ADD_ASSIGN && is(l.typeOf(e), types.IsString) {
			l.put(o, cost, l.Text(e)+` + ","`)
		}
	}
}
