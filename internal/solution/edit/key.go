package edit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// keyEdits offers to add a parameter to the key of each map that a function of the search reads.
func (l *lister) keyEdits() (edits []Edit) {
	for _, fn := range l.functions {
		tables := slices.DeleteFunc(l.varsIn(fn.body), func(v *types.Var) bool { return source.Encloses(fn.body, v.Pos()) })
		for _, table := range tables {
			keys, t := l.keysOf(table, fn)
			if keys == nil || !l.callsOwn(fn.body) {
				continue
			}
			for _, param := range slices.Backward(slices.Collect(fn.Params().Variables())) {
				if changes := l.widening(t, keys, param); changes != nil && param != table && !slices.Contains(l.varsIn(keys[0]), param) {
					edits = append(edits, unswitched(judge.WrongDeclaration, larger, changes...))
				}
			}
		}
	}
	return edits
}

// keysOf returns where fn makes the keys of the map that is, or is in, a variable: in the brackets, or in the one declaration that they name.
func (l *lister) keysOf(table *types.Var, fn *function) (keys []ast.Expr, t *types.Map) {
	for _, entry := range l.lookups {
		if m, ok := l.typeOf(entry.X).Underlying().(*types.Map); ok && source.Encloses(fn.body, entry.Pos()) && slices.Contains(l.Route(entry.X), table) {
			keys, t = append(keys, entry.Index), m
		}
	}
	for _, p := range l.placed {
		if declared := l.declaredBy(p.Stmt); keys != nil && p.fn == fn && len(declared) == 1 && declared[0].Name() == l.Text(keys[0]) {
			if first, ok := p.Stmt.(*ast.AssignStmt); ok && len(first.Lhs) == 1 {
				return first.Rhs, t
			}
		}
	}
	return keys, t
}

// widening returns the changes that put v into the keys of a type of map, or nil if it cannot be a part of them.
func (l *lister) widening(t *types.Map, keys []ast.Expr, v *types.Var) (changes []source.Edit) {
	const plain = types.IsOrdered | types.IsBoolean
	list, isList := v.Type().Underlying().(*types.Slice)
	pair := "[2]any"
	if types.Identical(t.Key(), v.Type()) {
		pair = "[2]" + l.spell(v.Type())
	}
	row, isRow := t.Key().(*types.Array)
	isRow = isRow && types.Identical(row.Elem(), v.Type()) && !slices.ContainsFunc(keys, func(key ast.Expr) bool {
		_, isLiteral := key.(*ast.CompositeLit)
		return !isLiteral
	})
	if isRow { // whose literals may have left room
		pair = l.spell(types.NewArray(v.Type(), max(row.Len(), int64(len(keys[0].(*ast.CompositeLit).Elts))+1)))
	}
	form := pair + "{%s, %s}"
	switch isText := is(t.Key(), types.IsString); {
	case isText && (is(v.Type(), plain) || isList && is(list.Elem(), plain)):
		form, pair = `fmt.Sprint(%s, " ", %s)`, ""
	case !is(v.Type(), plain):
		return nil
	}
	for _, key := range keys {
		text := l.Text(key)
		if call, ok := key.(*ast.CallExpr); ok && pair == "" && l.Text(call.Fun) == "fmt.Sprint" {
			text = l.Between(call.Lparen+1, call.Rparen)
		} else if literal, ok := key.(*ast.CompositeLit); ok && isRow {
			text = l.Between(literal.Lbrace+1, literal.Rbrace)
		}
		changes = append(changes, replace(key, fmt.Sprintf(form, text, v.Name())))
	}
	for _, m := range source.Every[*ast.MapType](l.Package) {
		if pair != "" && types.Identical(l.Info.TypeOf(m), t) {
			changes = append(changes, replace(m.Key, pair))
		}
	}
	return changes
}

// PartsTwins reports whether e changes the index of just one of several entries that are written alike.
func (list *List) PartsTwins(e Edit) bool {
	changes := e.Changes()
	return len(changes) == 1 && slices.ContainsFunc(list.lookups, func(entry *ast.IndexExpr) bool {
		return source.Encloses(entry.Index, changes[0].Pos) &&
			slices.ContainsFunc(list.lookups, func(twin *ast.IndexExpr) bool { return twin != entry && list.Text(twin) == list.Text(entry) })
	})
}
