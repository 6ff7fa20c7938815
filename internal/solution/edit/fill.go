package edit

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the first values that a new table may lack.

// Fills reports whether e gives a whole new table a value other than zero.
func (e Edit) Fills() bool { return e.Fact == tablesStartZero }

// fills offers them in the gap after the statement that makes it.
func (l *lister) fills(g gap, offer func(judge.Mistake, int, string)) {
	if filled, _ := l.justFilled(g); filled != nil {
		offer(judge.MissingStatement, other, l.Text(filled)+"[0] = 0")
	}
	table := l.justMade(g)
	if table == nil {
		return
	}
	name, t := l.Text(table), l.Info.TypeOf(table)
	l.given(tablesStartZero, func() {
		for _, blanking := range l.blankings(name, t) {
			offer(judge.MissingStatement, other, blanking)
			offer(judge.MissingStatement, Slip+1, blanking+"\n"+name+"[0] = 0")
		}
	})
	if list, ok := t.Underlying().(*types.Slice); ok && l.seed(list.Elem()) != "" { // the smallest problem is at either end
		offer(judge.MissingStatement, other, name+"[0] = "+l.seed(list.Elem()))
		offer(judge.MissingStatement, Slip, fmt.Sprintf("%s[len(%[1]s)-1] = %s", name, l.seed(list.Elem())))
	}
	if slices.ContainsFunc(l.placed, func(p placed) bool { return p.Pos() >= g.pos && strings.HasPrefix(l.targetOf(p.Stmt), name+"[") }) {
		return
	}
	for _, from := range g.scope.terms {
		list, isList := from.typ.Underlying().(*types.Slice)
		switch set, isSet := t.Underlying().(*types.Map); {
		case !isList || from.text == name:
		case isSet && types.Identical(set.Key(), list.Elem()):
			member := cmp.Or(l.seed(set.Elem()), l.zero(set.Elem()))
			offer(judge.MissingStatement, other, fmt.Sprintf("for _, item := range %s {\n\t%s[item] = %s\n}", from.text, name, member))
		case types.Identical(t, from.typ):
			offer(judge.MissingStatement, Slip, "copy("+name+", "+from.text+")")
		}
	}
}

// emptyMarkEdit offers -1 for an empty place of a new list, where the search takes 0 for that though its start is stored as 0.
func (l *lister) emptyMarkEdit(g gap) {
	list := l.justMade(g)
	if list == nil {
		return
	}
	isZeroEntry := func(entry, value ast.Expr) bool {
		e, ok := entry.(*ast.IndexExpr)
		return ok && l.Text(value) == "0" && types.Identical(l.typeOf(e.X), l.typeOf(list))
	}
	var marks []source.Edit
	startsAtZero := false
	for _, p := range l.placed {
		store, ok := p.Stmt.(*ast.AssignStmt)
		if !ok || store.Tok != token.ASSIGN || !isZeroEntry(store.Lhs[0], store.Rhs[0]) {
			continue
		}
		if l.recursesIn(p.fn, p.fn.body) {
			marks = append(marks, replace(store.Rhs[0], "-1"))
		} else {
			startsAtZero = true
		}
	}
	if !startsAtZero || marks == nil {
		return
	}
	for _, test := range l.matches {
		if isZeroEntry(test.X, test.Y) {
			marks = slices.Insert(marks, 0, replace(test.Y, "-1"))
		}
	}
	for _, blanking := range l.blankings(l.Text(list), l.typeOf(list)) {
		l.offerPlain(judge.WrongValue, other, append(marks, l.insertion(g, blanking))...)
	}
}

// roomForCopy offers to give a list the length of what is copied into it: where it is declared, if that is just before.
func (l *lister) roomForCopy(g gap) {
	stmt, ok := g.next.(*ast.ExprStmt)
	if !ok {
		return
	}
	call := l.BuiltinCall(stmt.X, "copy")
	if call == nil || !l.Info.Types[call.Args[0]].Addressable() {
		return
	}
	list, made := l.Text(call.Args[0]), fmt.Sprintf("make(%s, len(%s))", l.spell(l.typeOf(call.Args[0])), l.Text(call.Args[1]))
	if declared := l.declaredBy(g.prev); len(declared) == 1 && list == declared[0].Name() && l.empties(g.prev, declared[0]) {
		l.offerAs(l.variant(g.site, source.Insert(g.pos, list+" = "+made)), judge.WrongSize, swap, g.prev.Pos(), replace(g.prev, list+" := "+made))
	} else {
		l.insert(g, judge.MissingStatement, Slip+1, list+" = "+made)
	}
}

// justMade returns what the statement before a gap makes with nothing in it, or nil.
func (l *lister) justMade(g gap) ast.Expr {
	switch stmt := g.prev.(type) {
	case *ast.AssignStmt:
		if literal, ok := stmt.Rhs[0].(*ast.CompositeLit); (ok && literal.Elts == nil || l.isMake(stmt.Rhs[0])) && l.Route(stmt.Lhs[0]) != nil {
			return stmt.Lhs[0]
		}
	case *ast.DeclStmt:
		for _, s := range stmt.Decl.(*ast.GenDecl).Specs {
			if s, ok := s.(*ast.ValueSpec); ok && s.Values == nil && holds[*ast.ArrayType](s) && !isSlice(l.Info.TypeOf(s.Type)) {
				return s.Names[0]
			}
		}
	}
	return nil
}

// justFilled returns the list that the loop before a gap sets to one constant, and that constant, or nil.
func (l *lister) justFilled(g gap) (list, with ast.Expr) {
	if body := source.LoopBody(g.prev); body != nil && len(body.List) == 1 {
		store, _ := body.List[0].(*ast.AssignStmt)
		if item, ok := firstTarget(body.List[0]).(*ast.IndexExpr); ok && store != nil && l.Info.Types[store.Rhs[0]].Value != nil {
			return item.X, store.Rhs[0]
		}
	}
	return nil, nil
}

// blankings returns the loops that put a mark for nothing into each place of a list or an array.
func (l *lister) blankings(place string, t types.Type) (loops []string) {
	list, ok := t.Underlying().(interface{ Elem() types.Type })
	if !ok || isMap(t) {
		return nil
	}
	i := freeIndex(place)
	item := place + "[" + i + "]"
	var bodies []string
	if _, isRow := list.Elem().Underlying().(*types.Array); isRow {
		bodies = l.blankings(item, list.Elem())
	}
	for _, mark := range l.blanks(list.Elem()) {
		bodies = append(bodies, item+" = "+mark)
	}
	for _, body := range bodies {
		loops = append(loops, fmt.Sprintf("for %s := range %s {\n\t%s\n}", i, place, strings.ReplaceAll(body, "\n", "\n\t")))
	}
	return loops
}

// blanks returns the values other than zero that may stand for nothing: -1, or the marks of an empty square.
func (l *lister) blanks(t types.Type) (marks []string) {
	for mark := '!'; mark < '0' && isLetter(t); mark++ {
		if slices.Contains(l.numbers, int(mark)) || slices.Contains(l.rightNumbers, int(mark)) || slices.Contains(l.texts, strconv.Quote(string(mark))) {
			marks = append(marks, strconv.QuoteRune(mark))
		}
	}
	if is(t, types.IsInteger) && !is(t, types.IsUnsigned) {
		marks = append(marks, "-1")
	}
	return marks
}

// freeIndex returns a name for an index that some code does not have.
func freeIndex(code string) string {
	taken := source.Idents(code)
	return append(slices.DeleteFunc([]string{"i", "j", "k", "at"}, func(name string) bool { return slices.Contains(taken, name) }), "index")[0]
}

// seed returns the value of a type that stands for the one way to do nothing, or "".
func (l *lister) seed(t types.Type) string {
	switch list, isList := t.Underlying().(*types.Slice); {
	case is(t, types.IsNumeric):
		return "1"
	case is(t, types.IsBoolean):
		return "true"
	case isList && hasLength(list.Elem()):
		return l.spell(t) + "{" + strings.Replace(l.zero(list.Elem()), "nil", "{}", 1) + "}"
	}
	return ""
}

// seedEdit offers, for an empty list of answers, the list of the one empty answer, and for an empty path the one at its start.
func (l *lister) seedEdit(o operand, t types.Type) {
	_, isField := o.parent.(*ast.KeyValueExpr)
	call, isArgument := o.parent.(*ast.CallExpr)
	starts := o.parent == nil || isField || isArgument && l.isOwnCall(call)
	if list, ok := t.Underlying().(*types.Slice); ok && hasLength(list.Elem()) {
		l.put(o, other, l.seed(t))
	} else if ok && is(list.Elem(), types.IsInteger) && starts && l.forRepairs() {
		l.put(o, other, l.spell(t)+"{0}")
	}
}
