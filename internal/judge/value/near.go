package value

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// Near reports whether got is want but for the order that o leaves free, and for numbers
// that differ by at most tolerance times the larger of 1 and the wanted one.
// Without a tolerance nothing is near: compare canonical values instead.
func (o Order) Near(got, want Value, tolerance float64) bool {
	return tolerance > 0 && o.near(o.figureOf(got), o.figureOf(want), tolerance)
}

// Snap returns the list got with each item that is near one of want replaced by that one.
func (o Order) Snap(got, want Value, tolerance float64) Value {
	if tolerance == 0 || !got.IsList() {
		return got
	}
	items, inner := got.Items(), o.inner()
	given, due := inner.figuresOf(items), inner.figuresOf(want.Items())
	m := inner.matcher(given, due, tolerance)
	for i := range given {
		m.place(i, map[int]bool{})
	}
	for j, i := range m.holder {
		items[i] = due[j].text
	}
	return List(items...)
}

// inner is the order within the items of a list.
func (o Order) inner() Order {
	if o == Deep {
		return Deep
	}
	return Fixed
}

// A figure is a number or a list of figures, read once to be compared often.
type figure struct {
	text   Value
	number float64 // NaN if it is none
	items  []figure
}

// figureOf sorts where the order is free, which puts most items across from their match.
func (o Order) figureOf(v Value) figure {
	number, err := strconv.ParseFloat(string(v), 64)
	if err == nil {
		return figure{text: v, number: number}
	}
	f := figure{text: v, number: math.NaN(), items: o.inner().figuresOf(v.Items())}
	if o != Fixed {
		slices.SortFunc(f.items, compareFigures)
	}
	return f
}

func (o Order) figuresOf(items []Value) (figures []figure) {
	for _, item := range items {
		figures = append(figures, o.figureOf(item))
	}
	return figures
}

func compareFigures(a, b figure) int {
	return cmp.Or(cmp.Compare(a.number, b.number), slices.CompareFunc(a.items, b.items, compareFigures))
}

func (o Order) near(got, want figure, tolerance float64) bool {
	switch {
	case got.text == want.text:
		return true
	case len(got.items) != len(want.items):
		return false
	case len(want.items) == 0:
		return math.Abs(got.number-want.number) <= tolerance*max(1, math.Abs(want.number))
	case o == Fixed:
		return slices.EqualFunc(got.items, want.items, func(a, b figure) bool { return o.near(a, b, tolerance) })
	}
	m := o.inner().matcher(got.items, want.items, tolerance)
	for i := range got.items {
		if !m.place(i, map[int]bool{}) {
			return false
		}
	}
	return true
}

// A matcher pairs given items with due ones. Nearness is not transitive, so sorting alone cannot.
type matcher struct {
	due    int
	fits   func(i, j int) bool
	holder map[int]int // the given item that each due one is paired with
}

func (o Order) matcher(given, due []figure, tolerance float64) matcher {
	return matcher{len(due), func(i, j int) bool { return o.near(given[i], due[j], tolerance) }, map[int]int{}}
}

// place pairs item i with a free one, or else with one whose holder can move.
func (m matcher) place(i int, asked map[int]bool) bool {
	for step := range m.due {
		j := (i + step) % m.due
		if _, held := m.holder[j]; !held && m.fits(i, j) {
			m.holder[j] = i
			return true
		}
	}
	for j := range m.due {
		if !m.fits(i, j) || asked[j] {
			continue
		}
		if asked[j] = true; m.place(m.holder[j], asked) {
			m.holder[j] = i
			return true
		}
	}
	return false
}
