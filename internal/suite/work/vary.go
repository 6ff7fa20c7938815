package work

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// A varier changes inputs in the ways that make searches long: more items, equal
// ones, an odd one, another order, the ends of the limits. What it makes may be illegal.
type varier struct {
	*rand.Rand            // for places and values
	kind       *rand.Rand // for the kinds of change, so that one can be made again elsewhere
}

func pick[T any](v varier, from []T) T { return from[v.IntN(len(from))] }

// input makes a few changes to args.
func (v varier) input(s *spec.Spec, args value.Value) value.Value {
	items := s.Rules().Arguments(args)
	for more := len(items) > 0; more; more = v.kind.IntN(3) == 0 {
		// Of two arguments the longer has more to change.
		i, j := v.kind.IntN(len(items)), v.kind.IntN(len(items))
		if len(items[j]) > len(items[i]) {
			i = j
		}
		p := s.Signature.Params[i]
		items[i] = v.value(p.Type, s.Inputs[p.Name], items[i])
	}
	return value.Object(s.Signature.Names(), items)
}

func (v varier) value(t *spec.Type, l spec.Limits, x value.Value) value.Value {
	switch t.Kind {
	case spec.Int:
		return v.number(l.Values, x.Int())
	case spec.Byte:
		return v.letter(l.Alphabet, x)
	case spec.String:
		return value.Spelled(v.list(&spec.Type{Kind: spec.List, Elem: &spec.Type{Kind: spec.Byte}, Len: t.Len}, l, x.Letters()))
	case spec.List:
		return value.List(v.list(t, l, x.Items())...)
	}
	return x
}

func (v varier) number(r *spec.Range, n int) value.Value {
	if r == nil {
		return value.Int(n)
	}
	n = pick(v, []int{n - 1, n + 1, n - 1 - v.IntN(8), n + 1 + v.IntN(8), n / 2, n * 2, r.Lo, r.Hi})
	return value.Int(min(max(n, r.Lo), r.Hi))
}

func (v varier) letter(alphabet string, x value.Value) value.Value {
	if alphabet == "" {
		return x
	}
	return value.String(string(pick(v, []rune(alphabet))))
}

func (v varier) list(t *spec.Type, l spec.Limits, items []value.Value) []value.Value {
	if len(items) == 0 {
		return items
	}
	length := spec.Range{Lo: len(items), Hi: len(items)}
	if t.Len == 0 {
		length = *cmp.Or(l.Length(), &length)
	}
	room := max(0, min(length.Hi-len(items), longestInput/2/(1+len(items[0]))))
	i, j := v.IntN(len(items)), v.IntN(len(items))
	span := items[min(i, j) : max(i, j)+1]
	changed := func() value.Value { return v.value(t.Elem, l.At(i), items[i]) }

	switch move := v.kind.IntN(12); {
	case l.Columns != nil: // each place has a meaning of its own
		items[i] = changed()
	case move == 0:
		slices.SortFunc(span, ascending)
		if v.kind.IntN(3) == 0 {
			slices.Reverse(span)
		}
	case move == 1:
		items[i], items[j] = items[j], items[i]
	case move == 2:
		copy(span, slices.Repeat(items[i:i+1], len(span)))
	case move == 3 && len(items) > length.Lo:
		return slices.Delete(items, i, i+1)
	case move == 4 && room > 0:
		return slices.Insert(items, i, slices.Repeat(items[i:i+1], pick(v, []int{1, 1 + v.IntN(room), room}))...)
	case move == 5 && room > 0:
		return slices.Insert(items, i, slices.Clone(span[:min(room, len(span))])...)
	case move == 6 && room > 0:
		return slices.Insert(items, j, changed())
	case move <= 9 && t.Elem.Kind == spec.Int && i != j: // the sum stays, as much may hang on it
		moved := changed()
		items[i], items[j] = moved, value.Int(items[j].Int()+items[i].Int()-moved.Int())
	case move <= 9 && t.Elem.Kind == spec.List:
		return v.renamed(t.Elem, l.Element(), items, i)
	default:
		items[i] = changed()
	}
	return items
}

// renamed changes a cell of row i, and an equal cell of another row with it. Where rows are edges, that makes a new node.
func (v varier) renamed(row *spec.Type, l spec.Limits, rows []value.Value, i int) []value.Value {
	if len(rows[i].Items()) == 0 {
		return rows
	}
	column := v.IntN(len(rows[i].Items()))
	old := rows[i].Items()[column]
	name := v.value(row.Elem, l.At(column), old)
	rename := func(j int) bool {
		cells := rows[j].Items()
		at := slices.Index(cells, old)
		if at >= 0 {
			cells[at] = name
			rows[j] = value.List(cells...)
		}
		return at >= 0
	}
	rename(i)
	for _, j := range v.Perm(len(rows)) {
		if rename(j) {
			break
		}
	}
	return rows
}

// sortings returns args with their lists in rising order, and in falling order.
func sortings(s *spec.Spec, args value.Value) []value.Value {
	rising, falling := s.Rules().Arguments(args), s.Rules().Arguments(args)
	for i, p := range s.Signature.Params {
		if p.Type.Kind == spec.List {
			items := slices.SortedFunc(slices.Values(rising[i].Items()), ascending)
			rising[i] = value.List(items...)
			slices.Reverse(items)
			falling[i] = value.List(items...)
		}
	}
	return []value.Value{value.Object(s.Signature.Names(), rising), value.Object(s.Signature.Names(), falling)}
}

// ascending orders numbers by value, and all else as text.
func ascending(a, b value.Value) int { return cmp.Or(cmp.Compare(a.Int(), b.Int()), cmp.Compare(a, b)) }
