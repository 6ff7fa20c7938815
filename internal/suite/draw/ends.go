package draw

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// A Measure is what a limit bounds.
type Measure string

// The measures.
const (
	Length Measure = "len"
	Nodes  Measure = "nodes"
	Values Measure = "values"
)

// An End is the least or the most that one stated limit allows.
type End struct {
	Param    string  `json:"param"`
	Depth    int     `json:"depth"` // 0 for the argument, 1 for its elements, and so on
	Measure  Measure `json:"measure"`
	Most     bool    `json:"most"`
	At       int     `json:"at"`
	Column   int     `json:"column,omitempty"`   // counted from 1, if the limit is that of one column
	Decimals int     `json:"decimals,omitempty"` // of At, as in a spec.Range

	of *spec.Type // the argument's
}

// Ends lists the ends of the limits in s.Inputs.
func Ends(s *spec.Spec) (ends []End) {
	for _, p := range s.Signature.Params {
		ends = append(ends, End{Param: p.Name, of: p.Type}.below(p.Type, s.Inputs[p.Name])...)
	}
	return ends
}

// below lists the ends of l, which limits the part of an argument that e names.
func (e End) below(t *spec.Type, l spec.Limits) []End {
	if t.Kind == spec.Int || t.Kind == spec.Float {
		return e.both(Values, l.Values)
	}
	if scalar(t) {
		return nil
	}
	ends := append(e.both(Length, l.Length()), e.both(Nodes, l.Nodes)...)
	e.Depth++
	if l.Columns == nil {
		return append(ends, e.below(elementType(t), l.Element())...)
	}
	for i := range l.Columns {
		e.Column = i + 1
		ends = append(ends, e.below(t.Elem, l.At(i))...)
	}
	return ends
}

func (e End) both(measure Measure, r *spec.Range) (ends []End) {
	if r == nil {
		return nil
	}
	e.Measure, e.At, e.Decimals = measure, r.Lo, r.Decimals
	if r.Lo < r.Hi {
		ends = append(ends, e)
	}
	e.Most, e.At = true, r.Hi
	return append(ends, e)
}

// only returns the range that holds nothing but e.
func (e End) only() *spec.Range { return &spec.Range{Lo: e.At, Hi: e.At, Decimals: e.Decimals} }

// String describes an input that reaches e: "grid[i] of length 20".
func (e End) String() string {
	name := e.Param
	for _, index := range "ijklmnop"[:min(e.Depth, 8)] {
		name += "[" + string(index) + "]"
	}
	if e.Column > 0 {
		name = fmt.Sprintf("%s[%d]", name[:strings.LastIndex(name, "[")], e.Column-1)
	}
	switch {
	case e.Measure == Length:
		return fmt.Sprintf("%s of length %d", name, e.At)
	case e.Measure == Nodes:
		return fmt.Sprintf("%s with a node count of %d", name, e.At)
	case e.Depth > 0 && e.Column == 0:
		return fmt.Sprintf("the value %v in %s", e.only(), e.Param)
	}
	return fmt.Sprintf("%s = %v", name, e.only())
}

// ReachedBy reports whether some part of args is at e.
func (e End) ReachedBy(args value.Value) bool { return e.reached(e.of, args.Field(e.Param), e.Depth) }

func (e End) reached(t *spec.Type, v value.Value, depth int) bool {
	switch {
	case depth == 1 && e.Column > 0:
		items := v.Items()
		return e.Column <= len(items) && e.reached(t.Elem, items[e.Column-1], 0)
	case depth > 0:
		return slices.ContainsFunc(elements(t, v), func(item value.Value) bool { return e.reached(elementType(t), item, depth-1) })
	case e.Measure == Values:
		return e.Decimals == 0 && v == value.Int(e.At) || t.Kind == spec.Float && v == value.Float(e.only().Number(e.At))
	}
	return len(elements(t, v)) == e.At
}

// Extreme yields, without end, inputs in which many numbers are at or near the ends of their limits together.
func Extreme(s *spec.Spec, seed uint64) iter.Seq[Input] { return Toward(s, seed, End{}) }

// Toward yields, without end, inputs of many shapes that are likely to reach e.
// Each starts from an entry of draw, or from the stated limits.
func Toward(s *spec.Spec, seed uint64, e End) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		rng := rand.New(rand.NewPCG(seed, 3))
		regions := slices.DeleteFunc(append(slices.Clone(s.Draws), s.Inputs), func(b spec.Bounds) bool { return !drawable(s, b) })
		if len(regions) == 0 || e.Measure != Values && e.At > spec.MaxDrawn {
			return
		}
		for {
			bounds, size := regions[rng.IntN(len(regions))], []int{0, 10, 20, 30, 50, 70, maxSize}[rng.IntN(7)]
			d := newDrawer(rng, size)
			items := make([]value.Value, len(s.Signature.Params))
			for i, p := range s.Signature.Params {
				l, aimed := bounds[p.Name], p.Name == e.Param
				if d.extreme = aimed && e.Measure == Values || d.oneIn(2); d.extreme {
					l = withValuesOf(l, s.Inputs[p.Name])
				}
				if aimed && (e.Measure != Values || e.Depth == 0) {
					l = e.pin(l, e.Depth)
				}
				items[i] = d.argument(p, l)
			}
			if !yield(Input{Args: value.Object(s.Signature.Names(), items), Size: size, Seed: rng.Uint64()}) {
				return
			}
		}
	}
}

// withValuesOf returns l with the ranges of numbers that stated has.
func withValuesOf(l, stated spec.Limits) spec.Limits {
	if l.Item != nil || stated.Item != nil {
		l.Item = new(withValuesOf(l.Element(), stated.Element()))
	}
	l.Columns = slices.Clone(l.Columns)
	for i := range l.Columns {
		l.Columns[i].Values = cmp.Or(stated.At(i).Values, l.Columns[i].Values)
	}
	l.Values = cmp.Or(stated.Values, l.Values)
	return l
}

// pin returns l with nothing but e allowed at that depth.
func (e End) pin(l spec.Limits, depth int) spec.Limits {
	only := e.only()
	switch {
	case depth == 1 && 0 < e.Column && e.Column <= len(l.Columns):
		l.Columns = slices.Clone(l.Columns)
		l.Columns[e.Column-1] = e.pin(l.Columns[e.Column-1], 0)
	case depth > 0:
		l.Item = new(e.pin(l.Element(), depth-1))
	case e.Measure == Length:
		l.Len = only
	case e.Measure == Nodes:
		l.Nodes = only
	default:
		l.Values = only
	}
	return l
}
