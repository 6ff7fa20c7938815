package draw

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// load makes a spec from parameters, arguments for its one example, and further keys.
func load(t *testing.T, params, example, keys string) *spec.Spec {
	t.Helper()
	s, err := spec.Load("test.yaml", fmt.Appendf(nil, `
format: 1
id: test
title: Test
statement: Test.
signature: func f(%s) int
goal: count
path: {about: nothing}
choices: {about: nothing, each: range 0}
end: {about: at once, when: true}
examples: [{args: {%s}, want: 1}]
%s`, params, example, keys))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// enough is the number of inputs that must show everything.
const enough = 600

func take(s *spec.Spec, seed uint64, n int) (inputs []Input) {
	for in := range Inputs(s, seed) {
		if inputs = append(inputs, in); len(inputs) == n {
			break
		}
	}
	return inputs
}

func ints(v value.Value) (ns []int) {
	for _, item := range v.Items() {
		if item != value.Null {
			ns = append(ns, item.Int())
		}
	}
	return ns
}

func kinds(ns []int) int { return len(slices.Compact(slices.Sorted(slices.Values(ns)))) }

func TestInputsKeepToTheLimits(t *testing.T) {
	for _, tt := range []struct{ typ, example, limits string }{
		{"int", "0", "values: [-9223372036854775808, 9223372036854775807]"},
		{"int", "5000", "values: [5000, 1000000000]"},
		{"int", "-5000", "values: [-1000000000, -5000]"},
		{"float64", "0", "values: [-1, 2]"},
		{"byte", "a", "alphabet: a-c"},
		{"string", "é", `len: [1, 3], alphabet: 'é世"', distinct: true`},
		{"[]int", "[1]", "len: [1, 9], values: [1, 3], distinct: true"},
		{"[]bool", "[]", "len: [0, 4]"},
		{"[3]int", "[1, 1, 1]", "values: [1, 2]"},
		{"[][]int", "[[1]]", "rows: [1, 8], cols: [1, 8], values: [0, 1]"},
		{"[][]int", "[[1, 2]]", "len: [1, 9], item: {len: 2, values: [0, 3], distinct: true}"},
		{"[][]byte", "[a]", "rows: [1, 6], cols: [1, 6], alphabet: a-zA-Z"},
		{"[]string", "[a]", "len: [1, 16], distinct: true, item: {len: [1, 2], alphabet: ab}"},
		{"[][]string", "[[AAA, BBB]]", "len: [1, 30], item: {len: 2, item: {len: 3, alphabet: A-Z}}"},
		{"*TreeNode", "[1]", "nodes: [1, 30], values: [1, 20], distinct: true"},
	} {
		s := load(t, "x "+tt.typ, "x: "+tt.example, "inputs: {x: {"+tt.limits+"}}")
		inputs := take(s, 1, enough)
		if len(inputs) != enough {
			t.Errorf("%s {%s}: only %d inputs", tt.typ, tt.limits, len(inputs))
		}
		for _, in := range inputs {
			parsed, err := s.ParseInput(string(in.Args))
			if why := s.Outside(in.Args); why != "" || parsed != in.Args {
				t.Fatalf("%s {%s}: %s reads back as %s, %v; %s", tt.typ, tt.limits, in.Args, parsed, err, why)
			}
		}
	}
}

func TestInputsShowWhereFaultsHide(t *testing.T) {
	type traits map[string]func(x value.Value) bool
	list := func(has func([]int) bool) func(value.Value) bool {
		return func(x value.Value) bool { return has(ints(x)) }
	}
	for _, tt := range []struct {
		typ, example, limits string
		traits               traits
	}{
		{"[]int", "[]", "len: [0, 10], values: [-100, 100]", traits{
			"empty":          list(func(ns []int) bool { return len(ns) == 0 }),
			"single":         list(func(ns []int) bool { return len(ns) == 1 }),
			"longest":        list(func(ns []int) bool { return len(ns) == 10 }),
			"least value":    list(func(ns []int) bool { return slices.Contains(ns, -100) }),
			"greatest value": list(func(ns []int) bool { return slices.Contains(ns, 100) }),
			"zero":           list(func(ns []int) bool { return slices.Contains(ns, 0) }),
			"all equal":      list(func(ns []int) bool { return len(ns) > 5 && kinds(ns) == 1 }),
			"all different":  list(func(ns []int) bool { return len(ns) > 5 && kinds(ns) == len(ns) }),
			"sorted":         list(func(ns []int) bool { return kinds(ns) > 3 && slices.IsSorted(ns) }),
			"some repeated":  list(func(ns []int) bool { return kinds(ns) > 3 && kinds(ns) < len(ns) }),
			"a long run":     list(func(ns []int) bool { return len(ns) > 5 && kinds(ns[:4]) == 1 && kinds(ns) > 1 }),
		}},
		{"string", "a", "len: [1, 12], alphabet: a-zA-Z0-9", traits{
			"a digit": func(x value.Value) bool { return strings.ContainsFunc(x.Text(), unicode.IsDigit) },
			"two letters": func(x value.Value) bool {
				return len(x.Text()) > 7 && len(lettersIn(x)) == 2
			},
			"one letter in both cases": func(x value.Value) bool {
				letters := lettersIn(x)
				return len(letters) == 2 && unicode.ToLower(letters[0]) == letters[1]
			},
		}},
		{"[][]int", "[[0]]", "rows: [1, 5], cols: [1, 5], values: [0, 1]", traits{
			"one row":    func(x value.Value) bool { return len(x.Items()) == 1 && len(x.Items()[0].Items()) > 1 },
			"one column": func(x value.Value) bool { return len(x.Items()) > 1 && len(x.Items()[0].Items()) == 1 },
			"largest":    func(x value.Value) bool { return len(x.Items()) == 5 && len(x.Items()[0].Items()) == 5 },
		}},
		{"*TreeNode", "[]", "nodes: [0, 300], values: [0, 9]", traits{
			"small":    list(func(ns []int) bool { return len(ns) == 3 }),
			"largest":  list(func(ns []int) bool { return len(ns) == 300 }),
			"complete": func(x value.Value) bool { return len(ints(x)) > 9 && len(x.Items()) == len(ints(x)) },
			"a chain":  func(x value.Value) bool { return len(ints(x)) > 9 && len(x.Items()) == 2*len(ints(x))-1 },
		}},
	} {
		inputs := take(load(t, "x "+tt.typ, "x: "+tt.example, "inputs: {x: {"+tt.limits+"}}"), 1, enough)
		for name, has := range tt.traits {
			const often = 5
			if n := count(inputs, func(in Input) bool { return has(in.Args.Field("x")) }); n < often {
				t.Errorf("%s: %q shows in %d inputs, want at least %d", tt.typ, name, n, often)
			}
		}
	}
}

func count(inputs []Input, has func(Input) bool) (n int) {
	for _, in := range inputs {
		if has(in) {
			n++
		}
	}
	return n
}

func TestArgumentsShareTheirLetters(t *testing.T) {
	s := load(t, "a, b string", "a: aaaaaa, b: aaaaaa", "inputs: {a: {len: 6, alphabet: a-z}, b: {len: 6, alphabet: a-z}}")
	if n := count(take(s, 1, enough), func(in Input) bool { return len(lettersIn(in.Args)) <= 3 }); n < enough/4 {
		t.Errorf("%d of %d inputs have at most three letters, want a quarter", n, enough)
	}
}

func TestSmallRangesAreCoveredFirst(t *testing.T) {
	s := load(t, "n, k int, b bool", "n: 1, k: 0, b: true", "inputs: {n: {values: [1, 9]}, k: {values: [-2, 2]}}")
	seen := map[value.Value]bool{}
	for _, in := range take(s, 1, 9*5*2) {
		if why := s.Outside(in.Args); why != "" || seen[in.Args] {
			t.Fatalf("%s is repeated or outside the limits: %s", in.Args, why)
		}
		seen[in.Args] = true
	}
}

func TestDrawsTakeTurns(t *testing.T) {
	s := load(t, "n int", "n: 1", "inputs: {n: {values: [0, 9]}}\ndraw: [{n: {values: 3}}, {n: {values: 7}}]")
	var got []int
	for _, in := range take(s, 1, 5) {
		got = append(got, in.Args.Field("n").Int())
	}
	if want := []int{3, 7, 3, 7, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSeedDecides(t *testing.T) {
	s := load(t, "x []string", "x: []", "inputs: {x: {len: [0, 9], distinct: true}}")
	if !slices.Equal(take(s, 1, 100), take(s, 1, 100)) {
		t.Error("one seed gave two sequences")
	}
	if slices.Equal(take(s, 1, 100), take(s, 2, 100)) {
		t.Error("two seeds gave one sequence")
	}
}

func TestArgumentsStayWithinMaxDrawn(t *testing.T) {
	s := load(t, "x [][]int", "x: [[0]]", "inputs: {x: {rows: [1, 1000000], cols: [1, 1000000], values: 0}}")
	most := 0
	for _, in := range take(s, 1, 60) {
		most = max(most, strings.Count(string(in.Args), "0"))
	}
	if most > spec.MaxDrawn || most < spec.MaxDrawn/2 {
		t.Errorf("the largest grid has %d cells, want close to %d and no more", most, spec.MaxDrawn)
	}
}

func TestNumbersFitTheirType(t *testing.T) {
	s := load(t, "a []uint, b int8", "a: [], b: 0", "inputs: {a: {len: [0, 5]}, b: {values: [-1000, 1000]}}")
	for _, in := range take(s, 1, enough) {
		if _, err := s.ParseInput(string(in.Args)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestNothingToDrawFrom(t *testing.T) {
	for _, keys := range []string{
		"",
		"inputs: {n: {values: [1, 2]}}",
		"inputs: {n: {values: [1, 2]}, x: {distinct: true}}\ndraw: {x: {len: 3, values: [1, 2]}}",
	} {
		if got := take(load(t, "x []int, n int", "x: [], n: 1", keys), 1, 1); got != nil {
			t.Errorf("%q: drew %v", keys, got)
		}
	}
}

func TestBuildStartsFromZeroValues(t *testing.T) {
	s := load(t, "x []int, s string, p [2]int, root *TreeNode", "x: [], s: a, p: [1, 2], root: []", "build: x = rng.Perm(size)")
	sizes, seeds := map[int]bool{}, map[uint64]bool{}
	for _, in := range take(s, 1, enough) {
		if want := value.Value(`{"x":[],"s":"","p":[0,0],"root":[]}`); in.Args != want {
			t.Fatalf("got %s, want %s", in.Args, want)
		}
		sizes[in.Size], seeds[in.Seed] = true, true
	}
	if !sizes[0] || !sizes[maxSize] || len(sizes) < 90 || len(seeds) != enough {
		t.Errorf("got %d sizes and %d seeds, want nearly every size, both ends, and no seed twice", len(sizes), len(seeds))
	}
}
