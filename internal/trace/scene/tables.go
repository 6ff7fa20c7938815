package scene

import (
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/trace"
)

// A Size is a table's rows and columns.
type Size struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

// Tables returns the shared variables that are tables, each with the part of it that is worth showing.
// A table is a list of lists that keeps its size, or rows of letters of the size of the spec's grid or board.
// An array made for the largest input is shown at the size of this one, unless the search writes beyond that.
func Tables(t *trace.Trace) map[string]Size {
	var input Size
	if t.Spec != nil && (t.Spec.Scene.As == spec.AsGrid || t.Spec.Scene.As == spec.AsBoard) {
		input.Rows, input.Cols = sizeOf(givenRows(t.Spec.Scene, t.Input))
	}
	histories := map[string][]value.Value{}
	for _, e := range t.Events {
		names, items := e.Changed.Fields()
		for i, name := range names {
			histories[name] = append(histories[name], items[i])
		}
	}
	tables := map[string]Size{}
	for name, history := range histories {
		if size, ok := tableSize(history, input); ok {
			tables[name] = size
		}
	}
	return tables
}

func tableSize(history []value.Value, input Size) (size Size, ok bool) {
	first := rowsOf(history[0])
	size.Rows, size.Cols = sizeOf(first)
	if size.Rows < 2 || !history[0].IsList() || size != input && !history[0].Items()[0].IsList() {
		return size, false
	}
	crop := input.Rows > 0 && input.Rows <= size.Rows && input.Cols <= size.Cols
	for _, v := range history {
		rows := rowsOf(v)
		if len(rows) != size.Rows || slices.ContainsFunc(rows, func(row []string) bool { return len(row) != size.Cols }) {
			return size, false
		}
		for r := 0; crop && r < len(rows); r++ {
			from := input.Cols
			if r >= input.Rows {
				from = 0
			}
			crop = slices.Equal(rows[r][from:], first[r][from:])
		}
	}
	if crop {
		return input, true
	}
	return size, true
}
