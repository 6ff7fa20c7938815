package edit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists the maps, lists, rows and pointers that are written to and never made.

// A holder is a variable or a field, or the rows of one, which have another type.
type holder struct {
	*types.Var
	typ string
}

func (l *lister) holderOf(e ast.Expr) (h holder) {
	if v := l.Holder(e); v != nil && l.typeOf(e) != nil {
		h = holder{v, l.spell(l.typeOf(e))}
	}
	return h
}

// unmade returns what has its items written to, while nothing gives it a value.
func (l *lister) unmade() map[holder]bool {
	var targets []ast.Expr
	for _, file := range l.Syntax {
		targets = append(targets, targetsIn(file)...)
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.KeyValueExpr:
				targets = append(targets, n.Key)
			case *ast.ValueSpec:
				for _, name := range n.Names[:min(len(n.Names), len(n.Values))] {
					targets = append(targets, name)
				}
			}
		}
	}
	unmade := map[holder]bool{}
	for _, target := range targets {
		if item, ok := target.(*ast.IndexExpr); ok && hasLength(l.typeOf(item.X)) {
			unmade[l.holderOf(item.X)] = true
		}
	}
	for _, target := range targets {
		delete(unmade, l.holderOf(target))
	}
	return unmade
}

// startsAt reports whether g is just after the declaration of v or, for a package's variable, where the kata's function begins.
func (l *lister) startsAt(g gap, v *types.Var) bool {
	if g.prev == nil {
		return v.Kind() == types.PackageVar && l.inEntry(g)
	}
	return slices.Contains(l.declaredBy(g.prev), v)
}

// makings offers to make what is unmade, where it starts.
func (l *lister) makings(g gap, unmade map[holder]bool) {
	for _, t := range g.scope.terms {
		if t.variable == nil || !l.startsAt(g, t.vars[0]) {
			continue
		}
		if unmade[holder{t.variable, l.spell(t.typ)}] {
			l.making(g, t.typ, t.text+" = ", "")
		}
		if pointer, ok := t.typ.(*types.Pointer); ok && t.variable == t.vars[0] && l.isBare(t.variable) {
			l.given(pointersStartNil, func() { l.insert(g, judge.MissingStatement, nudge, t.text+" = new("+l.spell(pointer.Elem())+")") })
		}
		if table, ok := t.typ.Underlying().(interface{ Elem() types.Type }); ok && !isMap(t.typ) && unmade[holder{t.variable, l.spell(table.Elem())}] {
			l.given(rowsStartNil, func() { l.making(g, table.Elem(), fmt.Sprintf("for i := range %s {\n\t%[1]s[i] = ", t.text), "\n}") })
		}
	}
	// The rows of a map can only be made as they are needed.
	if item, ok := firstTarget(g.next).(*ast.IndexExpr); ok && unmade[l.holderOf(item.X)] {
		if row, ok := item.X.(*ast.IndexExpr); ok && isMap(l.typeOf(row.X)) && l.isPlain(row) {
			l.making(g, l.typeOf(row), fmt.Sprintf("if %s == nil {\n\t%[1]s = ", l.Text(row)), "\n}")
		}
	}
}

// making offers the statement that has a new value of type t between two texts. A list may have any size at hand.
func (l *lister) making(g gap, t types.Type, before, after string) {
	if isMap(t) {
		l.given(mapsStartNil, func() { l.insert(g, judge.MissingStatement, nudge, before+l.spell(t)+"{}"+after) })
		return
	}
	b := l.blankStatement(g, func(size string) string { return before + "make(" + l.spell(t) + ", " + size + ")" + after })
	for _, size := range g.scope.like(types.Typ[types.Int], 1) {
		b.term(nudge+size.rank, size)
		b.successor(nudge+size.rank+1, size)
	}
}

// fieldEdits offers to exchange the values of two neighbours in a literal of a struct,
// and each field that it leaves out: a map is made, a number gets a start other than zero, and any may take a variable.
func (l *lister) fieldEdits(o operand, literal *ast.CompositeLit) {
	fields, ok := l.typeOf(literal).Underlying().(*types.Struct)
	if !ok || !l.forRepairs() {
		return
	}
	for i := 1; i < len(literal.Elts); i++ {
		if a, b := valueOf(literal.Elts[i-1]), valueOf(literal.Elts[i]); l.interchangeable(a, b) {
			l.exchange(o, other, a, b)
		}
	}
	for field := range fields.Fields() {
		if l.hasField(literal, field) {
			continue
		}
		pos, key := literal.Lbrace+1, field.Name()+": "
		if n := len(literal.Elts); n > 0 {
			pos, key = literal.Elts[n-1].End(), ", "+key
		}
		if isMap(field.Type()) {
			l.given(mapsStartNil, func() { l.offer(o.site, judge.WrongDeclaration, 0, source.Insert(pos, key+l.spell(field.Type())+"{}")) })
		}
		if field.Type() == types.Typ[types.Int] {
			b := l.blank(o.site, judge.StartValue, pos, func(n string) source.Edit { return source.Insert(pos, key+n) })
			l.given(fieldsStartZero, func() { b.starts(Slip) })
		}
		for _, t := range lastOf(o.scope.like(field.Type(), 0), 4) {
			l.given(fieldsStartZero, func() { l.offer(o.site, judge.StartValue, Slip, source.Insert(pos, key+t.text)) })
		}
	}
}

// hasField reports whether a literal gives a value to a field of its struct.
func (l *lister) hasField(literal *ast.CompositeLit, field *types.Var) bool {
	return slices.ContainsFunc(literal.Elts, func(e ast.Expr) bool {
		pair, keyed := e.(*ast.KeyValueExpr)
		return !keyed || l.Text(pair.Key) == field.Name()
	})
}

// valueOf returns an element of a literal without its key.
func valueOf(element ast.Expr) ast.Expr {
	if pair, keyed := element.(*ast.KeyValueExpr); keyed {
		return pair.Value
	}
	return element
}
