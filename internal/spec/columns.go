package spec

import (
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"
)

// At returns the limits of a list's element i, which its column may narrow.
func (l Limits) At(i int) Limits {
	if i >= len(l.Columns) {
		return l.Element()
	}
	return l.Element().narrowed(l.Columns[i])
}

// withColumns returns l with the limits in n given to the places of the innermost list, whose length they settle.
func (r *reader) withColumns(l Limits, n *yaml.Node, what string, t *Type) Limits {
	if t.Elem.Kind == List {
		var row Limits
		if l.Item != nil {
			row = *l.Item
		}
		row.Len = l.Element().Length()
		l.Item = new(r.withColumns(row, n, what, t.Elem))
		return l
	}
	columns := list(n)
	if count := len(columns); count == 0 || !l.Length().Has(count) || t.Len > 0 && t.Len != count {
		r.fail(posOf(n), "%s lists %d, but a row cannot have that length; give one entry for each column, {} if it has no limits", what, count)
		return l
	}
	l.Len, l.Columns = &Range{Lo: len(columns), Hi: len(columns)}, nil
	for i, column := range columns {
		l.Columns = append(l.Columns, r.limits(column, fmt.Sprintf("%s[%d]", what, i), t.Elem))
	}
	return l
}

// narrowedColumns returns the columns of l under by. A range for all columns takes none outside its own.
func (l Limits) narrowedColumns(by Limits) []Limits {
	if l.Columns == nil {
		return by.Columns
	}
	columns := slices.Clone(l.Columns)
	for i, column := range columns {
		all := by.Element()
		all.Values = all.Values.within(column.Values)
		columns[i] = column.narrowed(all)
		if i < len(by.Columns) {
			columns[i] = columns[i].narrowed(by.Columns[i])
		}
	}
	return columns
}
