// Package scene works out the picture of a trace's input, and what each step marks on it.
//
// The spec says what the input is, and the events say where the search is. Nothing is guessed from a value's shape.
package scene

import (
	"strconv"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/trace"
)

// MostCells is the size of the largest input that is drawn.
const MostCells = 1024

// A Scene is a picture and its changes. Lengths are in cells.
type Scene struct {
	As     spec.Figure `json:"as"`
	Name   string      `json:"name"` // of the argument
	Width  float64     `json:"width"`
	Height float64     `json:"height"`
	Box    int         `json:"box,omitzero"`
	Walk   bool        `json:"walk,omitzero"` // the path is a line from place to place
	Cells  []Cell      `json:"cells"`
	Edges  []Edge      `json:"edges,omitzero"`

	Spots  []Spot  `json:"spots"`           // the first stands for none
	Frames []Frame `json:"frames"`          // one for each event
	Writes []Write `json:"writes,omitzero"` // in the order of their steps
}

// A Cell is a square, a vertex, a node, a letter or an item, placed by its centre.
type Cell struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Text   string  `json:"text,omitzero"`
	Wall   bool    `json:"wall,omitzero"`
	Shaded bool    `json:"shaded,omitzero"`
	Beyond bool    `json:"beyond,omitzero"` // it is off the grid, and shows only when it is tried
}

// An Edge joins two cells.
type Edge struct {
	From   int  `json:"from"`
	To     int  `json:"to"`
	OneWay bool `json:"oneWay,omitzero"`
}

// A Spot is a run of cells that the search takes or tries.
type Spot struct {
	First int    `json:"first"`
	Count int    `json:"count"`
	Puts  string `json:"puts,omitzero"`
	After int    `json:"after,omitzero"` // the spot before it on the path
}

// A Frame is what one step marks, as indexes into Spots.
type Frame struct {
	Path    int `json:"path,omitzero"` // its last spot
	Refused int `json:"refused,omitzero"`
}

// A Write is the search's change to a cell of the input. An empty Text puts back what it held.
type Write struct {
	Step int    `json:"step"`
	Cell int    `json:"cell"`
	Text string `json:"text"`
}

// Of returns the scene of t, or nil if its input has no picture.
func Of(t *trace.Trace) *Scene {
	if t.Spec == nil || t.Spec.Scene.As == "" {
		return nil
	}
	said := t.Spec.Scene
	s := &Scene{As: said.As, Name: said.Of[0].Name, Box: said.Box}
	input := t.Input.Field(s.Name)
	var find finder
	switch said.As {
	case spec.AsGrid, spec.AsBoard:
		find = s.grid(said, t)
	case spec.AsGraph:
		find = s.graph(input, said.Puts.Text == "")
	case spec.AsTree:
		find = s.tree(input)
	case spec.AsCuts:
		find = s.cuts(input.Text())
	case spec.AsList:
		find = s.list(input, t.Events)
	}
	if find == nil || len(s.Cells) == 0 {
		return nil
	}
	if !s.follow(t, find) {
		s.Spots, s.Frames = []Spot{{}}, make([]Frame, len(t.Events))
	}
	return s
}

// A finder returns the cells of the place at, which comes after a path that ends in the spot last.
// A Spot with no cells marks nothing, and false says that at is no place of this input.
type finder func(at []value.Value, last int) (Spot, bool)

// follow works out the frames. It gives up if the place of a learner's call is not in the input, since the code was then misread.
func (s *Scene) follow(t *trace.Trace, find finder) bool {
	s.Spots, s.Frames = []Spot{{}}, make([]Frame, len(t.Events))
	known := map[Spot]int{}
	paths := []int{0} // of the open calls
	won := 0          // the path of the one answer, which a search that stops there keeps
	for i, e := range t.Events {
		last, spot := paths[len(paths)-1], 0
		if e.Place != "" {
			found, ok := find(e.Place.Items(), last)
			if !ok && e.Kind != trace.Skip && !t.Model {
				return false
			}
			if ok && found.Count > 0 {
				if found.After = last; found.Puts == "" {
					found.Puts = trace.Text(e.Puts)
				}
				if spot = known[found]; spot == 0 {
					spot, known[found], s.Spots = len(s.Spots), len(s.Spots), append(s.Spots, found)
				}
			}
		}
		frame := Frame{Path: last}
		switch e.Kind {
		case trace.Choose, trace.Call:
			if won = 0; spot != 0 {
				frame.Path = spot
			}
			if e.Kind == trace.Call {
				paths = append(paths, frame.Path)
			}
		case trace.Skip:
			frame.Refused, won = spot, 0
		case trace.Answer:
			if t.Rules.Goal.Single() && won == 0 {
				won = last
			}
		case trace.Return:
			paths = paths[:max(1, len(paths)-1)]
		}
		if won != 0 {
			frame.Path = won
		}
		s.Frames[i] = frame
	}
	return true
}

// integers returns at as n numbers, or nil if it is something else.
func integers(at []value.Value, n int) (numbers []int) {
	for _, part := range at {
		number, err := strconv.Atoi(string(part))
		if err != nil || len(at) != n {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// numbered finds a cell by its number.
func (s *Scene) numbered(at []value.Value, _ int) (Spot, bool) {
	n := integers(at, 1)
	if n == nil || n[0] < 0 || n[0] >= len(s.Cells) {
		return Spot{}, false
	}
	return Spot{First: n[0], Count: 1}, true
}
