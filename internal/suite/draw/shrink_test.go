package draw

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge/value"
)

func TestShrink(t *testing.T) {
	always := func(value.Value) bool { return true }
	holds := func(text string) func(value.Value) bool {
		return func(args value.Value) bool { return strings.Contains(string(args), text) }
	}
	for _, tt := range []struct {
		name, params, from string
		keep               func(args value.Value) bool
		want               value.Value
	}{
		{"to the threshold", "x int", "x: 1000000", func(a value.Value) bool { return a.Field("x").Int() >= 37 }, `{"x":37}`},
		{"to positive", "x int", "x: -90", func(a value.Value) bool { return !a.Field("x").IsZero() }, `{"x":1}`},
		{"the least int", "x int", "x: -9223372036854775808", holds("-"), `{"x":-1}`},
		{"every argument", "x float64, b bool, p [2]int", "x: 2.5, b: true, p: [4, 5]", always, `{"x":0,"b":false,"p":[0,0]}`},
		{"elements", "x []int", "x: [9, 4, -7, 8, 3]", holds("-"), `{"x":[-1]}`},
		{"distinct numbers", "x []int", "x: [9, 4, 7, 8]", func(a value.Value) bool { return kinds(ints(a.Field("x"))) > 2 }, `{"x":[0,1,2]}`},
		{"rows and columns", "x [][]byte", "x: [abc, dZf, ghi]", func(a value.Value) bool {
			rows := a.Field("x").Items()
			return len(rows) > 1 && len(rows[0]) == len(rows[1]) && holds("Z")(a)
		}, `{"x":["Z","Z"]}`},
		{"letters in use", "x string", "x: qzm", func(a value.Value) bool { return len(a.Field("x").Text()) == 3 }, `{"x":"mmm"}`},
		{"letters that match", "a, b string", "a: xy, b: xy", func(a value.Value) bool {
			return a.Field("a") == a.Field("b") && len(a.Field("a").Text()) == 2
		}, `{"a":"xx","b":"xx"}`},
		{"gaps get filled", "x string", "x: '.5.'", func(a value.Value) bool { return len(a.Field("x").Text()) == 3 }, `{"x":"555"}`},
		{"subtrees", "x *TreeNode", "x: [1, 2, 3, 4, null, 5, 6, null, null, -8]", holds("-"), `{"x":[-1]}`},
		{"nothing kept", "x []int", "x: [3, 1]", func(value.Value) bool { return false }, `{"x":[3,1]}`},
	} {
		s := load(t, tt.params, tt.from, "")
		var asked []value.Value
		got := Shrink(s.Signature, s.Examples[0].Args, func(args value.Value) bool {
			if parsed, err := s.ParseInput(string(args)); parsed != args || slices.Contains(asked, args) {
				t.Errorf("%s: %s is malformed or asked about twice: %v", tt.name, args, err)
			}
			asked = append(asked, args)
			return tt.keep(args)
		})
		if got != tt.want {
			t.Errorf("%s: got %s, want %s", tt.name, got, tt.want)
		}
	}
}

func TestShrinkAsksLittleOfAHugeInput(t *testing.T) {
	s := load(t, "x []int", "x: []", "inputs: {x: {values: [0, 9]}}")
	items := slices.Repeat([]value.Value{"5"}, 5000)
	items[4321] = "-5"
	asked := 0
	got := Shrink(s.Signature, value.Object([]string{"x"}, []value.Value{value.List(items...)}), func(args value.Value) bool {
		asked++
		return strings.Contains(string(args), "-")
	})
	if got != `{"x":[-1]}` || asked > 500 {
		t.Errorf("got %s after %d questions, want [-1] within 500", got.Brief(80), asked)
	}
}
