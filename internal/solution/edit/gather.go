package edit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// This file notes, before the walk, what the package has that an edit can bring in elsewhere.

// gather notes the constants of the package, and the numbers and truth values that it works out.
func (l *lister) gather() {
	var twins []term // made in the likeness of what is there
	for _, file := range l.Syntax {
		ast.Inspect(file, func(n ast.Node) bool {
			if decl, ok := n.(*ast.FuncDecl); ok && !l.callsOwn(decl) {
				l.leafFuncs = append(l.leafFuncs, l.Info.Defs[decl.Name])
			}
			if store, ok := n.(*ast.AssignStmt); ok && l.forRepairs() {
				twins = append(twins, l.takenTests(store)...)
			}
			e, ok := n.(ast.Expr)
			if !ok {
				_, isImport := n.(*ast.ImportSpec)
				return !isImport
			}
			if call, ok := e.(*ast.CallExpr); ok && l.isOwnCall(call) {
				l.calls = append(l.calls, call.Pos())
			}
			if id, ok := e.(*ast.Ident); ok && l.forRepairs() {
				if c, ok := l.Info.Defs[id].(*types.Const); ok && c.Val().Kind() == constant.Int && c.Parent() != nil {
					l.constants = append(l.constants, c)
				}
			}
			if call := l.BuiltinCall(e, "append"); call != nil && len(call.Args) == 2 && !call.Ellipsis.IsValid() {
				l.grown = append(l.grown, l.typeOf(call))
			}
			if element, ok := e.(*ast.IndexExpr); ok {
				l.lookups = append(l.lookups, element)
			}
			if match, ok := e.(*ast.BinaryExpr); ok && (match.Op == token.EQL || match.Op == token.NEQ) {
				l.matches = append(l.matches, match)
			}
			switch tv := l.Info.Types[e]; {
			case tv.Value == nil:
				if tv.IsValue() && is(tv.Type, types.IsInteger|types.IsBoolean) && l.isPlain(e) {
					t := term{text: l.Text(e), typ: l.typeOf(e), prec: precedence(e), vars: l.varsIn(e), rank: 1}
					l.own = append(l.own, t)
					if t.text = oppositeParts.Replace(t.text); t.text != l.Text(e) && !strings.Contains(t.text, "len(") {
						twins = append(twins, t)
					}
				}
				l.own = append(l.own, l.precautions(e)...)
				return true
			case tv.Value.Kind() == constant.String && !slices.Contains(l.texts, l.Text(e)):
				l.texts = append(l.texts, l.Text(e))
			case tv.Value.Kind() == constant.Int:
				if n, exact := constant.Int64Val(tv.Value); exact {
					l.written = append(l.written, int(n))
				}
			}
			return false
		})
	}
	if l.forRepairs() {
		l.own = slices.Concat(l.own, twins, l.neighbourTests())
	}
	l.written = slices.Compact(slices.Sorted(slices.Values(l.written)))
	l.numbers = slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.written, l.Numbers, []int{-1, 0, 1}))))
}

// neighbourTests returns the solution's tests of an item, asked of the one before it, where it looks at that one too.
func (l *lister) neighbourTests() (terms []term) {
	for _, entry := range l.lookups {
		before, ok := entry.Index.(*ast.BinaryExpr)
		if !ok || before.Op != token.SUB || l.Text(before.Y) != "1" || l.Route(before.X) == nil {
			continue
		}
		for _, test := range l.matches {
			var changes []source.Edit
			for id := range source.All[*ast.Ident](test) {
				if l.leadsThrough(id, l.Route(before.X)...) {
					changes = append(changes, replace(id, "("+l.Text(before)+")"))
				}
			}
			if len(changes) == 1 && l.isPlain(test) {
				text := strings.ReplaceAll(l.copyOf(test, changes...), "["+changes[0].Text+"]", "["+l.Text(before)+"]")
				terms = append(terms, term{text: text, typ: types.Typ[types.Bool], prec: precedence(test), vars: l.varsIn(test), rank: 1, borrowed: true})
			}
		}
	}
	return terms
}

// precautions returns what may have to be ruled out before e: a nil pointer, or a division with a remainder.
func (l *lister) precautions(e ast.Expr) (terms []term) {
	add := func(text string, op token.Token) {
		terms = append(terms, term{text: text, typ: types.Typ[types.Bool], prec: op.Precedence(), vars: l.varsIn(e), rank: 1, borrowed: true})
	}
	if !l.forRepairs() {
		return nil
	}
	switch e := e.(type) {
	case *ast.SelectorExpr:
		if l.mayBeNil(e.X) {
			add(l.Text(e.X)+" == nil", token.EQL)
		}
	case *ast.IndexExpr:
		if tv := l.Info.Types[e]; tv.IsValue() && l.mayBeNil(e) {
			add(l.Text(e)+" == nil", token.EQL)
		}
	case *ast.BinaryExpr:
		if e.Op == token.QUO && is(l.typeOf(e), types.IsInteger) && l.isPlain(e) {
			add(l.copyOf(e, replaceToken(e.OpPos, token.QUO, token.REM))+" != 0", token.NEQ)
		}
	}
	return terms
}

// takenTests returns the test of whether a table already has the text that a statement stores in it, under any key.
func (l *lister) takenTests(store *ast.AssignStmt) []term {
	entry, ok := store.Lhs[0].(*ast.IndexExpr)
	value := store.Rhs[0]
	if !ok || !is(l.typeOf(value), types.IsString) || l.Info.Types[value].Value != nil || !l.isPlain(value) {
		return nil
	}
	values := l.Text(entry.X)
	if isMap(l.typeOf(entry.X)) {
		values = "slices.Collect(maps.Values(" + values + "))"
	} else if isArray(l.typeOf(entry.X)) {
		values += "[:]"
	}
	return []term{{
		text: callText("slices.Contains", []string{values, l.Text(value)}), typ: types.Typ[types.Bool], prec: token.HighestPrec,
		vars: slices.Concat(l.varsIn(entry.X), l.varsIn(value)), rank: 1, borrowed: true,
	}}
}

// mayBeNil reports whether e is a pointer to a node, which is a struct that leads to others of its kind.
func (l *lister) mayBeNil(e ast.Expr) bool {
	pointer, ok := l.typeOf(e).(*types.Pointer)
	return ok && l.isPlain(e) && strings.Contains(l.spell(pointer.Elem().Underlying()), l.spell(pointer))
}
