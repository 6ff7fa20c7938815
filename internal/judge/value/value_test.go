package value

import (
	"encoding/json"
	"flag"
	"math"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// Every run draws the same cases, unless -rapid.seed says otherwise.
func init() { flag.Set("rapid.seed", "1") }

type tree struct {
	Val         int
	Left, Right *tree
}

func TestEachTypeBothWays(t *testing.T) {
	for _, tt := range []struct {
		x    any
		want Value
	}{
		{true, "true"},
		{math.MinInt32, "-2147483648"},
		{uint64(math.MaxUint64), "18446744073709551615"},
		{2.5, "2.5"},
		{byte('.'), `"."`},
		{byte(200), `"È"`},
		{"a\"\\\n,]é", `"a\"\\\u000a,]é"`},
		{[][]int{{}, {1, 2}}, "[[],[1,2]]"},
		{[][]byte{[]byte("ab"), {}}, `["ab",""]`},
		{[2]byte{'a', 'b'}, `["a","b"]`},
		{(*tree)(nil), "[]"},
		{[]*tree{{1, nil, &tree{2, &tree{Val: 3}, nil}}}, "[[1,null,2,3]]"},
	} {
		if got := Of(reflect.ValueOf(tt.x)); got != tt.want {
			t.Errorf("Of(%v) = %s, want %s", tt.x, got, tt.want)
		}
		if diff := cmp.Diff(tt.x, As(tt.want, reflect.TypeOf(tt.x)).Interface()); diff != "" {
			t.Errorf("%s:\n%s", tt.want, diff)
		}
	}
}

func TestNormalForm(t *testing.T) {
	tenth := 0.1
	for _, tt := range [][2]Value{
		{Of(reflect.ValueOf([]int(nil))), "[]"},
		{Float(tenth + 0.2), "0.3"},
		{Float(math.Copysign(0, -1)), "0"},
		{Float(-math.MaxFloat64), "-1.797693134e+308"},
		{Float(math.Inf(1)), `"+Inf"`},
	} {
		if tt[0] != tt[1] {
			t.Errorf("got %s, want %s", tt[0], tt[1])
		}
	}
	var v Value
	if err := json.Unmarshal([]byte(`{ "a b": ["\/\ud83d\ude00\u003c\t", 1] }`), &v); err != nil || v != `{"a b":["/😀<\u0009",1]}` {
		t.Errorf("got %s, %v", v, err)
	}
}

func TestAgreesWithEncodingJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.SliceOf(rapid.SliceOf(rapid.String())).Draw(t, "x")
		v := Of(reflect.ValueOf(x))
		data, _ := json.MarshalIndent(x, "", "\t")
		var read Value
		if err := json.Unmarshal(data, &read); err != nil || read != v || !json.Valid([]byte(v)) {
			t.Fatalf("%s is read as %s, %v; want %s", data, read, err, v)
		}
		if diff := cmp.Diff(x, As(v, reflect.TypeOf(x)).Interface()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestShow(t *testing.T) {
	v := Object([]string{"grid", "s"}, []Value{"[[1,2],[]]", String("a:b,é")})
	for _, tt := range [][2]string{
		{v.Show(), `{grid:[[1 2] []] s:"a:b,é"}`},
		{v.Brief(8), "{grid:[…"},
		{v.Field("s").Text(), "a:b,é"},
		{string(v.Field("absent")), ""},
		{Cut("éé", 2), "éé"},
	} {
		if tt[0] != tt[1] {
			t.Errorf("got %s, want %s", tt[0], tt[1])
		}
	}
}

func TestSize(t *testing.T) {
	ascending := []Value{"[]", "[0]", "[1]", "[-1]", "[2]", "[0,0]", `["ab"]`}
	for i, v := range ascending[1:] {
		p, m := ascending[i].Size()
		if parts, magnitude := v.Size(); parts < p || parts == p && magnitude <= m {
			t.Errorf("%s is not larger than %s", v, ascending[i])
		}
	}
}
