package draw

import (
	"slices"
	"testing"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/templates"
)

func TestColumnsAndFractions(t *testing.T) {
	s, err := spec.Load("debts.yaml", []byte(`
format: 1
id: debts
title: Debts
statement: Debts.
signature: func f(debts [][]int, rate float64) int
goal: count
path: {about: nothing}
choices: {about: nothing, each: range 0}
end: {about: at once, when: true}
inputs:
  debts: {len: [1, 4], columns: [{values: [0, 3]}, {values: [0, 3]}, {values: [5, 100]}]}
  rate: {values: [0.05, 0.3]}
draw: [{}, {debts: {values: [0, 6]}}]
examples: {args: {debts: [[0, 1, 5]], rate: 0.1}, want: 1}
`))
	if err != nil {
		t.Fatal(err)
	}
	const words = "length 1 to 4; each item: length 3; at index 0: values 0 to 3; at index 1: values 0 to 3; at index 2: values 5 to 100"
	if got := s.Inputs["debts"].Describe(templates.English); got != words {
		t.Errorf("the limits read %q, want %q", got, words)
	}
	if got, want := s.Outside(`{"debts":[[0,1,4]],"rate":0.1}`), "debts[0][2] is 4, not 5 to 100"; got != want {
		t.Errorf("Outside = %q, want %q", got, want)
	}
	if got, want := s.Outside(`{"debts":[[0,1,5]],"rate":1}`), "rate is 1, not 0.05 to 0.3"; got != want {
		t.Errorf("Outside = %q, want %q", got, want)
	}
	ends, drawn := Ends(s), 0
	for in := range Inputs(s, 1) {
		if why := s.Outside(in.Args); why != "" {
			t.Fatalf("drew %s, but %s", in.Args, why)
		}
		ends = slices.DeleteFunc(ends, func(e End) bool { return e.ReachedBy(in.Args) })
		if drawn++; drawn == 500 {
			break
		}
	}
	if len(ends) > 0 {
		t.Errorf("no input has %v", ends)
	}
}
