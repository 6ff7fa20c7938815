package scene

import (
	"math"
	"slices"
	"strconv"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

// graph sets the vertices in a ring. An edge that is listed at only one of its ends is one way.
func (s *Scene) graph(input value.Value, walk bool) finder {
	lists := input.Items()
	if len(lists) > MostCells {
		return nil
	}
	radius := max(1.5, 0.27*float64(len(lists)))
	s.Walk, s.Width, s.Height = walk, 2*radius+1.4, 2*radius+1.4
	for v, list := range lists {
		sin, cos := math.Sincos(2 * math.Pi * float64(v) / float64(len(lists)))
		s.Cells = append(s.Cells, Cell{X: s.Width/2 + radius*sin, Y: s.Height/2 - radius*cos, Width: 1, Text: strconv.Itoa(v)})
		for _, neighbour := range list.Items() {
			w := neighbour.Int()
			if w < 0 || w >= len(lists) {
				return nil
			}
			if oneWay := !slices.Contains(lists[w].Items(), value.Int(v)); oneWay || v < w {
				s.Edges = append(s.Edges, Edge{v, w, oneWay})
			}
		}
	}
	return s.numbered
}

// tree numbers the nodes in level order, as the probes do, and sets them from left to right.
func (s *Scene) tree(input value.Value) finder {
	const across, down = 0.75, 1.3
	var children [][2]int // 0 stands for none, since the root is no child
	for i, item := range input.Items() {
		if item == value.Null {
			continue
		}
		if i > 0 {
			parent, side := (i-1)/2, (i-1)%2
			if parent >= len(children) {
				return nil
			}
			children[parent][side] = len(s.Cells)
			s.Edges = append(s.Edges, Edge{From: parent, To: len(s.Cells)})
		}
		s.Cells, children = append(s.Cells, Cell{Width: 1, Text: trace.Text(item)}), append(children, [2]int{})
	}
	if len(s.Cells) == 0 || len(s.Cells) > MostCells {
		return nil
	}
	s.Walk, s.Width = true, 1-across
	var place func(node int, y float64)
	place = func(node int, y float64) {
		if left := children[node][0]; left != 0 {
			place(left, y+down)
		}
		s.Width, s.Height = s.Width+across, max(s.Height, y+0.5)
		s.Cells[node].X, s.Cells[node].Y = s.Width-0.5, y
		if right := children[node][1]; right != 0 {
			place(right, y+down)
		}
	}
	place(0, 0.5)
	return s.numbered
}
