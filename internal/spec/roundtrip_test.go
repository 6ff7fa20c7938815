package spec

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/parser"
	"math"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/kata/kata/internal/judge/value"
)

// Every run draws the same cases, unless -rapid.seed says otherwise.
func init() { flag.Set("rapid.seed", "1") }

type treeNode struct {
	Val         int
	Left, Right *treeNode
}

// A goType is a type that a signature may use, with a way to draw its values.
type goType struct {
	name string
	reflect.Type
	draw func(*rapid.T) reflect.Value
}

func leafType[T any](name string, g *rapid.Generator[T]) goType {
	return goType{name, reflect.TypeFor[T](), func(t *rapid.T) reflect.Value { return reflect.ValueOf(g.Draw(t, name)) }}
}

var anyText = rapid.OneOf(
	rapid.String(),
	rapid.StringOf(rapid.RuneFrom([]rune("\"\\/,:[]{}#&*!' \t\r\n\x00\x7f\u0085\u00a0\u2028\ufeff\ufffd\uffff“”，😀u0"))),
	rapid.SampledFrom([]string{"null", "~", "true", "1", "1e3", "<<", "---"}),
)

var leafTypes = []goType{
	leafType("bool", rapid.Bool()),
	leafType("int", rapid.Int()), leafType("int8", rapid.Int8()), leafType("int16", rapid.Int16()),
	leafType("int32", rapid.Int32()), leafType("rune", rapid.Int32()), leafType("int64", rapid.Int64()),
	leafType("uint", rapid.Uint()), leafType("uint16", rapid.Uint16()), leafType("uint32", rapid.Uint32()), leafType("uint64", rapid.Uint64()),
	leafType("float64", rapid.OneOf(rapid.Float64(), rapid.SampledFrom([]float64{math.MaxFloat64, -math.MaxFloat64, math.SmallestNonzeroFloat64}))),
	leafType("byte", rapid.ByteMax(127)),
	leafType("string", anyText),
	leafType("[]byte", rapid.Map(anyText, func(s string) []byte { return []byte(s) })),
	leafType("*TreeNode", rapid.Custom(func(t *rapid.T) *treeNode { return drawTree(t, 5) })),
}

func drawTree(t *rapid.T, height int) *treeNode {
	if height == 0 || rapid.IntRange(0, 3).Draw(t, "gap") == 0 {
		return nil
	}
	return &treeNode{rapid.Int().Draw(t, "val"), drawTree(t, height-1), drawTree(t, height-1)}
}

// listType returns an array of n items or, if n is 0, a slice.
func listType(item goType, n int) goType {
	list := goType{name: "[]" + item.name, Type: reflect.SliceOf(item.Type)}
	if n > 0 {
		list.name, list.Type = fmt.Sprintf("[%d]%s", n, item.name), reflect.ArrayOf(n, item.Type)
	}
	list.draw = func(t *rapid.T) reflect.Value {
		x := reflect.New(list.Type).Elem()
		if n == 0 {
			size := rapid.IntRange(0, 3).Draw(t, "len")
			x = reflect.MakeSlice(list.Type, size, size)
		}
		for i := range x.Len() {
			x.Index(i).Set(item.draw(t))
		}
		return x
	}
	return list
}

func TestValuesRoundTrip(t *testing.T) {
	for _, leaf := range leafTypes {
		t.Run(leaf.name, rapid.MakeCheck(func(t *rapid.T) {
			typ := leaf
			for _, n := range rapid.SliceOfN(rapid.IntRange(0, 2), 0, 3).Draw(t, "lists") {
				typ = listType(typ, n)
			}
			x := typ.draw(t)
			v := value.Of(x)
			back := value.As(v, typ.Type)
			if diff := cmp.Diff(x.Interface(), back.Interface(), cmpopts.EquateEmpty(), cmpopts.EquateApprox(1e-9, 0)); diff != "" {
				t.Fatalf("%s as %s (-want +got):\n%s", v, typ.name, diff)
			}
			if again := value.Of(back); again != v {
				t.Fatalf("%s as %s becomes %s", v, typ.name, again)
			}
			readBack(t, typ.name, value.Object([]string{"x"}, []value.Value{v}))
		}))
	}
}

// readBack takes args through JSON and --input, both as kata writes them and as encoding/json does.
func readBack(t *rapid.T, typeName string, args value.Value) {
	expr, err := parser.ParseExpr(typeName)
	if err != nil {
		t.Fatal(err)
	}
	s := &Spec{Signature: Signature{Params: []Param{{"x", parseType(expr)}}}, Examples: make([]Listed, 1)}
	indented, err := json.MarshalIndent(args, "", "\t")
	if err != nil {
		t.Fatalf("%s: %v", args, err)
	}
	for _, text := range []string{string(args), string(indented)} {
		var got value.Value
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != args {
			t.Fatalf("the JSON %s is read as %s, %v", text, got, err)
		}
		if got, err := s.ParseInput(text); err != nil || got != args {
			t.Fatalf("the input %s is read for %s as %s, %v", text, typeName, got, err)
		}
	}
}
