package scene

import (
	"fmt"
	"slices"

	"github.com/kata/kata/internal/spec"
)

// A Route is a path in words that do not depend on the code, so that those of two searches can be compared.
type Route []string

// Route returns the path that ends in a spot.
func (s *Scene) Route(last int) (r Route) {
	for ; last != 0; last = s.Spots[last].After {
		r = append(r, s.words(s.Spots[last]))
	}
	slices.Reverse(r)
	return r
}

// words names a cell by its row and column, and anything else by its text.
func (s *Scene) words(spot Spot) (text string) {
	cells := s.Cells[spot.First:][:spot.Count]
	if s.As == spec.AsGrid || s.As == spec.AsBoard {
		return fmt.Sprintf("(%d,%d)", int(cells[0].Y)-s.rim(), int(cells[0].X)-s.rim())
	}
	for _, cell := range cells {
		text += cell.Text
	}
	return text
}
