package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

// row sets texts side by side, in lines.
func (s *Scene) row(texts []string) {
	const lineWidth, letterWidth, longest = 13, 0.3, 36
	x, y := 0.0, 0.5
	for _, text := range texts {
		text = value.Cut(text, longest)
		width := max(1, 0.4+letterWidth*float64(utf8.RuneCountInString(text)))
		if x+width > lineWidth {
			x, y = 0, y+1.3
		}
		s.Cells = append(s.Cells, Cell{X: x + width/2, Y: y, Width: width, Text: text})
		x += width
		s.Width, s.Height = max(s.Width, x), y+0.5
	}
}

// cuts lays out a string. Each piece must be what comes next in it.
func (s *Scene) cuts(whole string) finder {
	letters := strings.Split(whole, "")
	if len(letters) > MostCells {
		return nil
	}
	s.row(letters)
	return func(at []value.Value, last int) (Spot, bool) {
		if len(at) != 1 || !at[0].IsString() {
			return Spot{}, false
		}
		start, piece := s.Spots[last].First+s.Spots[last].Count, trace.Parts(at[0])
		end := min(start+len(piece), len(letters))
		return Spot{First: start, Count: len(piece)}, slices.Equal(letters[start:end], piece)
	}
}

// list lays out items in the order in which the search indexes them: as given, or sorted.
// If no order fits, an item is found by its value.
func (s *Scene) list(input value.Value, events []trace.Event) finder {
	given := trace.Parts(input)
	if len(given) > MostCells {
		return nil
	}
	rising := slices.SortedFunc(slices.Values(given), func(a, b string) int {
		x, _ := strconv.Atoi(a)
		y, _ := strconv.Atoi(b)
		return cmp.Or(cmp.Compare(x, y), cmp.Compare(a, b))
	})
	falling := slices.Clone(rising)
	slices.Reverse(falling)
	for _, items := range [][]string{given, rising, falling} {
		if !indexed(items, events) {
			continue
		}
		if s.row(items); !slices.Equal(items, given) {
			s.Name += ", sorted"
		}
		return func(at []value.Value, last int) (Spot, bool) { return s.numbered(at[1:], last) }
	}
	s.row(given)
	return func(at []value.Value, last int) (Spot, bool) {
		item := trace.Text(at[0])
		if input.IsString() && !at[0].IsString() { // a letter that was worked out from an index
			item = string(rune(at[0].Int()))
		}
		return s.valued(given, item, last)
	}
}

// valued finds one of the items that equal item: the next after the path's end, or else one that the path has not taken.
func (s *Scene) valued(items []string, item string, last int) (Spot, bool) {
	taken := map[int]bool{}
	for at := last; at != 0; at = s.Spots[at].After {
		taken[s.Spots[at].First] = true
	}
	for step := range items {
		if i := (s.Spots[last].First + step) % len(items); items[i] == item && !taken[i] {
			return Spot{First: i, Count: 1}, true
		}
	}
	first := slices.Index(items, item)
	return Spot{First: first, Count: 1}, first >= 0
}

// indexed reports whether every place, an item and its index, agrees with items. An overwritten item is "".
func indexed(items []string, events []trace.Event) bool {
	return !slices.ContainsFunc(events, func(e trace.Event) bool {
		at := e.Place.Items()
		if len(at) == 0 {
			return false
		}
		i := integers(at[1:], 1)
		return i == nil || i[0] < 0 || i[0] >= len(items) || trace.Text(at[0]) != "" && items[i[0]] != trace.Text(at[0])
	})
}
