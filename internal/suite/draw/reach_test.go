package draw_test

import (
	"fmt"
	"testing"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/draw"
)

func oneArgument(t *spec.Type, l spec.Limits) *spec.Spec {
	bounds := spec.Bounds{"x": l}
	return &spec.Spec{Signature: spec.Signature{Params: []spec.Param{{Name: "x", Type: t}}}, Inputs: bounds, Draws: []spec.Bounds{bounds}}
}

func TestSmallInputsAndEnds(t *testing.T) {
	upTo := func(n int) *spec.Range { return &spec.Range{Lo: 1, Hi: n} }
	numbers := &spec.Type{Kind: spec.List, Elem: &spec.Type{Go: "int", Kind: spec.Int, Bits: 64}}
	for _, test := range []struct {
		spec  *spec.Spec
		small int // inputs over two symbols
		ends  string
	}{
		{oneArgument(numbers, spec.Limits{Len: upTo(3), Values: upTo(99)}), 2 + 4 + 8,
			"[x of length 1 x of length 3 the value 1 in x the value 99 in x]"},
		{oneArgument(&spec.Type{Kind: spec.List, Elem: &spec.Type{Kind: spec.String}}, spec.Limits{Rows: upTo(2), Cols: upTo(2)}), 2 + 4 + 4 + 16,
			"[x of length 1 x of length 2 x[i] of length 1 x[i] of length 2]"},
		{oneArgument(&spec.Type{Kind: spec.Tree}, spec.Limits{Nodes: upTo(3)}), 2 + 2*4 + 5*8,
			"[x with a node count of 1 x with a node count of 3]"},
	} {
		small := map[value.Value]bool{}
		for input := range draw.Small(test.spec, 1, 2, 100) {
			small[input.Args] = true
		}
		ends := draw.Ends(test.spec)
		if len(small) != test.small || fmt.Sprint(ends) != test.ends {
			t.Errorf("got %d small inputs and the ends %v, want %d and %s", len(small), ends, test.small, test.ends)
		}
		for _, end := range ends {
			tries := 0
			for input := range draw.Toward(test.spec, 1, end) {
				if end.ReachedBy(input.Args) {
					break
				}
				if tries++; tries > 20 {
					t.Fatalf("no input has %v", end)
				}
			}
		}
	}
}
