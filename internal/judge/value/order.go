package value

import "slices"

// An Order says in which lists of a value the order is free.
type Order int

// The orders.
const (
	Fixed Order = iota // in none
	Outer              // in the outermost
	Deep               // in all
)

// Canonical returns the one value that stands for all that differ from v only where the order is free.
func (o Order) Canonical(v Value) Value {
	if o == Fixed {
		return v
	}
	return sorted(v, o.CanonicalItem)
}

// CanonicalItem is Canonical for one answer out of a list of them. The letters
// of an answer that is a string have no order, but a word inside an answer is kept whole.
func (o Order) CanonicalItem(answer Value) Value {
	switch {
	case o != Deep:
		return answer
	case answer.IsString():
		return String(string(slices.Sorted(slices.Values([]rune(answer.Text())))))
	}
	return sortedDeep(answer)
}

func sortedDeep(v Value) Value { return sorted(v, sortedDeep) }

func sorted(v Value, canonical func(Value) Value) Value {
	if !v.IsList() {
		return v
	}
	items := v.Items()
	for i, item := range items {
		items[i] = canonical(item)
	}
	slices.Sort(items)
	return List(items...)
}
