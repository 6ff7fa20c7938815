package spec

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/templates"
)

// taking returns a spec whose one parameter x has the given type and limits.
func taking(t testing.TB, goType, limits, draw string) *Spec {
	t.Helper()
	var r reader
	f := r.mapping(r.parse([]byte("signature: func f(x "+goType+")\ninputs: {x: {"+limits+"}}\ndraw: "+draw)), "", "signature", "inputs", "draw")
	s := &Spec{ID: "k", Signature: r.signature(f["signature"]), Examples: make([]Listed, 1)}
	r.inputs(f, s)
	if len(r.problems) > 0 {
		t.Fatal(r.problems)
	}
	return s
}

func TestValues(t *testing.T) {
	for _, tt := range []struct{ goType, text, want string }{
		{"int", "010", "10"},
		{"int", "-1_000", "-1000"},
		{"int", "1.9", `x has "1.9" where its type has int; write a whole number that fits it`},
		{"int8", "128", `x has "128" where its type has int8; write a whole number that fits it`},
		{"uint64", "18446744073709551615", "18446744073709551615"},
		{"uint", "-1", `x has "-1" where its type has uint; write a whole number that fits it`},
		{"float64", "2.50", "2.5"},
		{"float64", "NaN", `x has "NaN" where its type has float64; write a number`},
		{"bool", "True", "true"},
		{"bool", "1", `x is "1"; write true or false`},
		{"string", "0000", `"0000"`},
		{"string", "no", `"no"`},
		{"string", `""`, `""`},
		{"string", `"é\n\"\/"`, `"é\u000a\"/"`},
		{"string", `"\ud83d\ude00\u0085"`, `"😀\u0085"`},
		{"string", "null", "x has nothing where its type has string; write text in quotes"},
		{"string", "! a", `x has "a" where its type has string; write text in quotes`},
		{"byte", `"."`, `"."`},
		{"byte", "~", "x has nothing where its type has byte; write one ASCII letter in quotes"},
		{"[]int", "null", "[]"},
		{"[]int", "[1,null,2]", "x has nothing where its type has int; write a whole number that fits it"},
		{"[][]int", "[[]]", "[[]]"},
		{"[][]byte", `["ab","c"]`, `["ab","c"]`},
		{"[][]byte", `[["a","b"],["c"]]`, `["ab","c"]`},
		{"[2]byte", "ab", `["a","b"]`},
		{"[2]int", "[1]", "x has a list where its type has [2]int; write exactly 2 items"},
		{"*TreeNode", "[1,null,2,null,null]", "[1,null,2]"},
		{"*TreeNode", "[null]", "[]"},
		{"*TreeNode", "[1,null,null,2]", `the node "2" of x has no parent; list the tree level by level, with null for each missing child of a node`},
		{"[]*TreeNode", "[[1],[]]", "[[1],[]]"},
		{"[]int", "[1,2", "the input is not JSON"},
		{"int", `1,"y":2`, `unknown key "y" in the input; it takes the key x`},
	} {
		args, err := taking(t, tt.goType, "", "").ParseInput(`{"x":` + tt.text + "}")
		got := string(args.Field("x"))
		if err != nil {
			got, _, _ = strings.Cut(err.Error(), "\n")
		}
		if got != tt.want {
			t.Errorf("%s as %s:\n got %s\nwant %s", tt.text, tt.goType, got, tt.want)
		}
	}
}

func TestOutside(t *testing.T) {
	for _, tt := range []struct {
		goType, limits string
		x              value.Value
		want           string
	}{
		{"int", "values: [1, 9]", "9", ""},
		{"int", "values: [1, 9]", "10", "x is 10, not 1 to 9"},
		{"int", "values: [0, 9223372036854775806]", "9223372036854775807", "x is 9223372036854775807, not 0 to 9223372036854775806"},
		{"uint64", "values: [0, 9223372036854775807]", "9223372036854775808", "x is 9223372036854775808, not 0 to 9223372036854775807"},
		{"float64", "values: [1, 9]", "9.25", "x is 9.25, not 1 to 9"},
		{"[]int", "len: 2", "[1]", "x has length 1, not 2"},
		{"[][]int", "values: [0, 1]", "[[0],[1,2]]", "x[1][1] is 2, not 0 to 1"},
		{"[][]int", "distinct: true", "[[1,1],[2]]", ""},
		{"[][]int", "item: {distinct: true}", "[[1,1],[2]]", "x[0] has a repeated element, but its elements must be distinct"},
		{"string", "len: 1", `"é"`, ""},
		{"[]string", "alphabet: a-f.", `["a.","g"]`, "x[1] has the letter 'g', which is not among a-f ."},
		{"[][]byte", "rows: 2, cols: [1, 2]", `["ab","c"]`, "the rows of x differ in length"},
		{"*TreeNode", "nodes: [0, 2]", "[1,null,2]", ""},
		{"*TreeNode", "nodes: [0, 2]", "[1,2,3]", "x has 3 nodes, not 0 to 2"},
		{"*TreeNode", "values: [1, 2]", "[1,null,3]", "x has the value 3, not 1 to 2"},
	} {
		if got := taking(t, tt.goType, tt.limits, "").Outside(`{"x":` + tt.x + "}"); got != tt.want {
			t.Errorf("%s under {%s}: got %q, want %q", tt.x, tt.limits, got, tt.want)
		}
	}
}

func TestDrawNarrowsInputs(t *testing.T) {
	s := taking(t, "[][]int", "len: [1, 9], item: {len: [1, 8], values: [0, 99]}", "[{x: {values: [0, 3], cols: 2}}, {x: {rows: 4}}]")
	var got []string
	for _, draw := range s.Draws {
		got = append(got, draw["x"].Length().String()+" of "+draw["x"].Element().Describe(templates.English))
	}
	if diff := cmp.Diff([]string{"1 to 9 of length 2, values 0 to 3", "4 of length 1 to 8, values 0 to 99"}, got); diff != "" {
		t.Error(diff)
	}
}
