package scene

import (
	"slices"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/trace"
)

// rim returns how many cells lie beyond each edge, for the steps of a walk that leave its grid.
func (s *Scene) rim() int {
	if s.As == spec.AsGrid {
		return 1
	}
	return 0
}

// grid lays out a grid or a board.
func (s *Scene) grid(said spec.Scene, t *trace.Trace) finder {
	rows := givenRows(said, t.Input)
	height, width := sizeOf(rows)
	if width == 0 || height*width > MostCells {
		return nil
	}
	s.Walk = said.As == spec.AsGrid
	rim := s.rim()
	s.Width, s.Height = float64(width+2*rim), float64(height+2*rim)
	index := map[[2]int]int{}
	for r := -rim; r < height+rim; r++ {
		for c := -rim; c < width+rim; c++ {
			cell := Cell{X: float64(c+rim) + 0.5, Y: float64(r+rim) + 0.5, Width: 1}
			if cell.Beyond = r < 0 || r >= height || c < 0 || c >= len(rows[r]); !cell.Beyond {
				cell.Wall, cell.Shaded = said.Wall != "" && rows[r][c] == said.Wall, said.Sized() && (r+c)%2 == 1
				if !cell.Wall && rows[r][c] != said.Blank {
					cell.Text = rows[r][c]
				}
			}
			index[[2]int{r, c}], s.Cells = len(s.Cells), append(s.Cells, cell)
		}
	}
	if said.Sized() {
		s.Name = ""
	} else {
		s.watch(t, rows, index)
	}
	return func(at []value.Value, last int) (Spot, bool) {
		if said.Piece != "" && len(at) == 1 {
			at = []value.Value{value.Int(len(s.Route(last))), at[0]}
		}
		place := integers(at, 2)
		if place == nil {
			return Spot{}, false
		}
		cell, ok := index[[2]int(place)]
		if !ok {
			return Spot{}, s.Walk // a walk may leap past the rim
		}
		return Spot{First: cell, Count: 1, Puts: said.Piece}, true
	}
}

func givenRows(said spec.Scene, input value.Value) [][]string {
	first := input.Field(said.Of[0].Name)
	if !said.Sized() {
		return rowsOf(first)
	}
	height, width := first.Int(), input.Field(said.Of[len(said.Of)-1].Name).Int()
	if min(height, width) < 1 || max(height, width) > MostCells {
		return nil
	}
	return slices.Repeat([][]string{make([]string, width)}, height)
}

func rowsOf(v value.Value) (rows [][]string) {
	for _, row := range v.Items() {
		rows = append(rows, trace.Parts(row))
	}
	return rows
}

func sizeOf(rows [][]string) (height, width int) {
	for _, row := range rows {
		width = max(width, len(row))
	}
	return len(rows), width
}

// watch notes the writes to the input: the shared variable that has its name, or else starts out equal to it.
func (s *Scene) watch(t *trace.Trace, given [][]string, index map[[2]int]int) {
	if len(t.Events) == 0 {
		return
	}
	name := s.Name
	if names, items := t.Events[0].Changed.Fields(); !slices.Contains(names, name) {
		i := slices.Index(items, t.Input.Field(name))
		if i < 0 {
			return
		}
		name = names[i]
	}
	before := given
	for step, e := range t.Events {
		now := rowsOf(e.Changed.Field(name))
		if !slices.EqualFunc(now, given, func(a, b []string) bool { return len(a) == len(b) }) {
			continue // it is unchanged, or too large to be recorded whole
		}
		for r, row := range now {
			for c, cell := range row {
				if cell == before[r][c] {
					continue
				}
				if cell == given[r][c] {
					cell = ""
				}
				s.Writes = append(s.Writes, Write{step, index[[2]int{r, c}], cell})
			}
		}
		before = now
	}
}
