package draw

import (
	"cmp"
	"strconv"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// A string is handled as a list of letters, and a tree as holding numbers.
var (
	letterType = &spec.Type{Go: "byte", Kind: spec.Byte}
	nodeType   = &spec.Type{Go: "int", Kind: spec.Int, Bits: strconv.IntSize}
)

func elementType(t *spec.Type) *spec.Type {
	switch t.Kind {
	case spec.String:
		return letterType
	case spec.Tree:
		return nodeType
	}
	return t.Elem
}

// elements returns the items of a list, the letters of a string or the values in a tree.
func elements(t *spec.Type, v value.Value) []value.Value {
	items := v.Letters()
	for _, item := range v.Items() {
		if t.Kind != spec.Tree || item != value.Null {
			items = append(items, item)
		}
	}
	return items
}

// assemble returns the list or string that has these elements.
func assemble(t *spec.Type, items []value.Value) value.Value {
	if t.Kind != spec.String {
		return value.List(items...)
	}
	return value.Spelled(items)
}

// lengthsOf returns how many elements a value may have, or nil if nothing says.
func lengthsOf(t *spec.Type, l spec.Limits) *spec.Range {
	if t.Len > 0 {
		return &spec.Range{Lo: t.Len, Hi: t.Len}
	}
	return cmp.Or(l.Length(), l.Nodes)
}
