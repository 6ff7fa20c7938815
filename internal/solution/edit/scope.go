package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A term is an expression that an edit can bring in.
type term struct {
	number int // from 1
	text   string
	typ    types.Type
	prec   int
	vars   []*types.Var // that it names
	rank   int          // 0 for a variable, a field or a length; more for what is further-fetched

	variable *types.Var // or field, if it is no more than that
	tested   *term      // the entry that it compares with a constant, if it is borrowed and no more than that

	borrowed bool // from a right solution, or made in the likeness of another condition
	idle     bool // a parameter that nothing uses, and so the likeliest to have been meant
	length   bool // it is len of something, and so cannot be assigned to

	used, dropped bool
}

// A scope is what can be named at a point.
type scope struct {
	vars  []*types.Var
	terms []*term
	name  string // of the function that evaluates terms there

	pending []*types.Var // package-level variables, which join at the next point
	closed  bool         // nothing may be declared
}

// evaluator returns the Go for the scope's trial.Terms.
func (sc *scope) evaluator() string { return cmp.Or(sc.name, "nil") }

// extend returns the scope from pos on, where some variables have been declared.
func (l *lister) extend(outer *scope, pos token.Pos, declared []*types.Var) *scope {
	declared = slices.DeleteFunc(slices.Concat(outer.pending, declared), func(v *types.Var) bool { return v.Name() == "" || v.Name() == "_" })
	if len(declared) == 0 || outer.closed || l.MaxCost == 0 {
		return outer
	}
	sc := &scope{name: outer.name}
	for _, v := range slices.Concat(outer.vars, declared) {
		sc.vars = append(slices.DeleteFunc(sc.vars, func(old *types.Var) bool { return old.Name() == v.Name() }), v)
	}
	sc.terms = slices.DeleteFunc(slices.Clone(outer.terms), func(t *term) bool { return !sc.sees(t) })

	var fresh []*term
	admit := func(proposals []term) {
		for _, t := range proposals {
			if sc.sees(&t) && t.namesAny(declared) && !slices.ContainsFunc(sc.terms, func(old *term) bool { return old.text == t.text }) {
				t.number, t.used = len(l.terms)+1, l.forRepairs() && is(t.typ, types.IsInteger|types.IsBoolean)
				l.terms, sc.terms, fresh = append(l.terms, &t), append(sc.terms, &t), append(fresh, &t)
			}
		}
	}
	for _, v := range declared {
		admit(l.parts(v))
	}
	admit(l.own)
	if l.forRepairs() {
		admit(l.elements(sc))
		admit(l.borrowed(sc, declared))
		admit(l.pathTests(sc, declared))
	}
	if fresh != nil {
		sc.name = l.code("§terms%d", fresh[0].number)
		l.declare(pos, sc.name, outer.name, fresh)
	}
	return sc
}

func (sc *scope) sees(t *term) bool {
	return !slices.ContainsFunc(t.vars, func(v *types.Var) bool { return !slices.Contains(sc.vars, v) })
}

func (t *term) namesAny(vars []*types.Var) bool {
	return slices.ContainsFunc(t.vars, func(v *types.Var) bool { return slices.Contains(vars, v) })
}

// elements returns the numbers and truth values that the lists in scope hold at the latest variables and at their ends, and the widths and areas of grids.
func (l *lister) elements(sc *scope) (terms []term) {
	const latest = 3
	indexes := slices.DeleteFunc(sc.like(types.Typ[types.Int], 0), func(t *term) bool { return t.length || l.isAmount(t.vars[0]) })
	indexes = lastOf(indexes, latest)
	for _, list := range sc.terms {
		var element types.Type = types.Typ[types.Byte]
		if holder, ok := list.typ.Underlying().(interface{ Elem() types.Type }); ok {
			element = holder.Elem()
		}
		if list.rank > 0 || list.prec < token.HighestPrec || !hasLength(list.typ) && !isArray(list.typ) {
			continue
		}
		given := list.vars[0].Kind() != types.LocalVar // the input comes as a parameter, or is kept in a receiver or in the package
		if isSlice(element) && given {
			width := "len(" + list.text + "[0])"
			terms = append(terms, term{text: width, typ: types.Typ[types.Int], prec: token.HighestPrec, vars: list.vars, rank: 1, length: true},
				term{text: "len(" + list.text + ")*" + width, typ: types.Typ[types.Int], prec: token.MUL.Precedence(), vars: list.vars, rank: 2, length: true})
		}
		if row, ok := element.Underlying().(*types.Slice); ok && row.Elem() == types.Typ[types.Int] && given {
			for _, i := range slices.Concat(indexes, l.pathEnds(sc)) { // as the way back to the start
				terms = append(terms, term{text: list.text + "[" + i.text + "][0]", typ: row.Elem(), prec: token.HighestPrec, vars: slices.Concat(list.vars, i.vars), rank: 2})
			}
		}
		if !is(element, types.IsInteger|types.IsBoolean) {
			continue
		}
		if isSlice(list.typ) && is(element, types.IsInteger) {
			terms = append(terms, term{text: list.text + "[len(" + list.text + ")-1]", typ: element, prec: token.HighestPrec, vars: list.vars, rank: 2})
		}
		if is(list.typ, types.IsString) && !l.isEntry(l.fn) { // as the 0 that leads a piece
			terms = append(terms, term{text: list.text + "[0]", typ: element, prec: token.HighestPrec, vars: list.vars, rank: 2})
		}
		for _, i := range indexes {
			terms = append(terms, term{text: list.text + "[" + i.text + "]", typ: element, prec: token.HighestPrec, vars: slices.Concat(list.vars, i.vars), rank: 2})
		}
	}
	return terms
}

// isAmount reports whether v is a number that a statement of its own declares, and that is in no index.
func (l *lister) isAmount(v *types.Var) bool {
	return is(v.Type(), types.IsInteger) && slices.ContainsFunc(l.placed, func(p placed) bool { return slices.Contains(l.declaredBy(p.Stmt), v) }) &&
		!slices.ContainsFunc(l.lookups, func(entry *ast.IndexExpr) bool { return slices.Contains(l.varsIn(entry.Index), v) })
}

// parts returns a variable, its fields, and the lengths of all these.
func (l *lister) parts(v *types.Var) (terms []term) {
	add := func(text string, part *types.Var) {
		terms = append(terms, term{text: text, typ: part.Type(), prec: token.HighestPrec, vars: []*types.Var{v}, variable: part})
		if hasLength(part.Type()) {
			terms = append(terms, term{text: "len(" + text + ")", typ: types.Typ[types.Int], prec: token.HighestPrec, vars: []*types.Var{v}, length: true})
		}
	}
	add(v.Name(), v)
	terms[0].idle = l.forRepairs() && v.Kind() == types.ParamVar && l.usesOf(v) == nil
	t := v.Type().Underlying()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem().Underlying()
		if _, ok := t.(*types.Struct); !ok {
			terms = append(terms, term{text: "*" + v.Name(), typ: pointer.Elem(), prec: token.UnaryPrec, vars: []*types.Var{v}})
		}
	}
	if fields, ok := t.(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Pkg() == l.Types {
				add(v.Name()+"."+field.Name(), field)
			}
		}
	}
	return terms
}

// lastOf returns the last n items, or all if there are fewer. In a scope those are the latest to be declared.
func lastOf[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }

// like returns the terms of a type, up to a rank.
func (sc *scope) like(t types.Type, rank int) (terms []*term) {
	for _, term := range sc.terms {
		if term.rank <= rank && types.Identical(term.typ, t) {
			terms = append(terms, term)
		}
	}
	return terms
}

// otherTables returns the variables that hold what a table of type t does, but in another form: an array for a slice.
func (sc *scope) otherTables(t types.Type) (terms []*term) {
	type table interface{ Elem() types.Type }
	own, ok := t.Underlying().(table)
	for _, term := range sc.terms {
		if other, isTable := term.typ.Underlying().(table); ok && isTable && term.variable != nil && !types.Identical(term.typ, t) && types.Identical(other.Elem(), own.Elem()) {
			terms = append(terms, term)
		}
	}
	return terms
}

// using marks terms as ones that the switched package must be able to evaluate.
func using(terms ...*term) []*term {
	for _, t := range terms {
		t.used = true
	}
	return terms
}
