package draw

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// A drawer draws the arguments of one input.
type drawer struct {
	rng      *rand.Rand
	size     int
	modest   bool             // numbers stay near zero, and letters near the first
	extreme  bool             // numbers crowd at the ends of their range
	colours  int              // the symbols in a palette; 0 for no palette
	palettes map[domain][]int // shared, so that a word has the letters of its board
	short    bool             // some list ran out of distinct elements
}

func newDrawer(rng *rand.Rand, size int) *drawer {
	colours := []int{0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 4, 4, 5}
	return &drawer{
		rng: rng, size: size, modest: rng.IntN(5) < 2,
		colours: colours[rng.IntN(len(colours))], palettes: map[domain][]int{},
	}
}

func (d *drawer) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

func (d *drawer) argument(p spec.Param, l spec.Limits) value.Value {
	if unlimited(p, l) {
		return zero(p.Type)
	}
	return d.value(p.Type, l, spec.MaxDrawn)
}

// value draws a value that holds at most budget symbols.
func (d *drawer) value(t *spec.Type, l spec.Limits, budget int) value.Value {
	dom := domainOf(t, l)
	switch t.Kind {
	case spec.String:
		return value.String(dom.text(d.symbols(dom, lengths(t, l, budget), l.Distinct)))
	case spec.Tree:
		return d.tree(dom.values(d.symbols(dom, lengths(t, l, budget), l.Distinct))).value()
	case spec.List:
		return value.List(d.list(t, l, budget)...)
	}
	return dom.value(d.symbol(dom))
}

func (d *drawer) list(t *spec.Type, l spec.Limits, budget int) []value.Value {
	if l.Columns != nil {
		return d.row(t, l, budget)
	}
	element := l.Element()
	if scalar(t.Elem) {
		dom := domainOf(t.Elem, element)
		return dom.values(d.symbols(dom, lengths(t, l, budget), l.Distinct))
	}
	rows := lengths(t, l, budget)
	n := d.length(rows)
	budget /= max(1, n)
	if l.Cols != nil || l.Rows != nil && element.Length() == nil {
		width := d.length(lengths(t.Elem, element, budget))
		element.Len = &spec.Range{Lo: width, Hi: width}
	}

	var items []value.Value
	seen := map[value.Value]bool{}
	for from, repeats := d, 0; len(items) < n && repeats < 20+n; {
		item := from.value(t.Elem, element, budget)
		d.short = d.short || from.short
		if !l.Distinct || !seen[item] {
			items, seen[item] = append(items, item), true
		} else if repeats++; repeats > 5 {
			// This size and palette are running dry.
			from = &drawer{rng: d.rng, size: d.rng.IntN(maxSize + 1)}
		}
	}
	d.short = d.short || len(items) < rows.Lo
	return items
}

// row draws each place of a list within the limits of its column.
func (d *drawer) row(t *spec.Type, l spec.Limits, budget int) []value.Value {
	items := make([]value.Value, len(l.Columns))
	for i := range items {
		items[i] = d.value(t.Elem, l.At(i), budget/len(items))
	}
	return items
}

// length draws a length that suits the size. It grows geometrically, so even a wide range has many small lengths.
func (d *drawer) length(r spec.Range) int {
	const dense = 12 // up to here, lengths grow evenly
	span, share := r.Hi-r.Lo, float64(d.size)/maxSize
	even, geometric := share*float64(min(span, dense)+1), math.Pow(float64(span+1), share)
	reach := min(span, int(max(even, geometric-0.5)))
	if d.oneIn(3) {
		reach = d.rng.IntN(reach + 1)
	}
	return r.Lo + reach
}

// lengths returns the lengths that l allows and budget has room for.
func lengths(t *spec.Type, l spec.Limits, budget int) spec.Range {
	if t.Len > 0 {
		return spec.Range{Lo: t.Len, Hi: t.Len}
	}
	r := *cmp.Or(l.Length(), l.Nodes, &usualLength)
	if t.Kind == spec.List {
		budget /= least(t.Elem, l.Element())
	}
	return spec.Range{Lo: r.Lo, Hi: max(r.Lo, min(r.Hi, budget))}
}

// least returns how many symbols the smallest value holds. An empty one counts as one.
func least(t *spec.Type, l spec.Limits) int {
	if scalar(t) {
		return 1
	}
	n := max(1, lengths(t, l, 0).Lo)
	if t.Kind == spec.List {
		n *= least(t.Elem, l.Element())
	}
	return n
}

func scalar(t *spec.Type) bool {
	return t.Kind != spec.String && t.Kind != spec.List && t.Kind != spec.Tree
}
