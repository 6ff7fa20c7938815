package probe

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kata/kata/internal/judge/value"
)

// maxParts is how many numbers, letters and fields of one variable are shown. It also ends cycles.
const maxParts = 600

// maxEntries is the most that a map may have for more than their number to be shown. A memo is read at every step.
const maxEntries = 100

const ellipsis value.Value = `"…"`

func object(vars Vars) value.Value {
	var names []string
	var items []value.Value
	for i := 0; i < len(vars); i += 2 {
		names, items = append(names, vars[i].(string)), append(items, variable(vars[i+1]))
	}
	return value.Object(names, items)
}

// Encode writes any Go value for people to read: as the judge would where it
// can, with maps and structs as objects, and functions as null.
func Encode(v any) value.Value {
	if encoded, ok := v.(value.Value); ok {
		return encoded
	}
	e := encoder{left: maxParts}
	return e.encode(reflect.ValueOf(v))
}

// variable is Encode with trees labelled, since no signature stands beside a variable to tell it from a slice.
func variable(v any) value.Value {
	if encoded, ok := v.(value.Value); ok {
		return encoded
	}
	e := encoder{left: maxParts, labels: true}
	return e.encode(reflect.ValueOf(v))
}

type encoder struct {
	left   int
	labels bool // of trees
}

func (e *encoder) encode(x reflect.Value) value.Value {
	if e.left--; e.left < 0 {
		return ellipsis
	}
	switch x.Kind() {
	case reflect.Invalid, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return value.Null
	case reflect.Complex64, reflect.Complex128:
		return value.String(strconv.FormatComplex(x.Complex(), 'g', -1, 128))
	case reflect.Uint8, reflect.Int32:
		n := integer(x)
		if printable(n, x.Kind()) {
			return value.String(string(rune(n)))
		}
		return value.Int(n)
	case reflect.String:
		return value.String(value.Cut(x.String(), maxParts))
	case reflect.Pointer, reflect.Interface:
		if isTree(x.Type()) {
			return e.tree(x)
		}
		return e.encode(x.Elem())
	case reflect.Slice, reflect.Array:
		return e.list(x)
	case reflect.Map:
		return e.table(x)
	case reflect.Struct:
		return e.fields(x)
	}
	return value.Of(x)
}

func integer(x reflect.Value) int {
	if x.CanInt() {
		return int(x.Int())
	}
	return int(x.Uint())
}

// printable tells a byte or rune that is used as a letter from one that is used as a small number.
// A rune is an int32, so beyond ASCII it is a letter only if the input or the code holds it.
func printable(n int, kind reflect.Kind) bool {
	return ' ' <= n && n <= '~' || kind == reflect.Int32 && given.letters[rune(n)]
}

func (e *encoder) list(x reflect.Value) value.Value {
	if text, ok := letters(x); ok {
		return value.String(text)
	}
	var items []value.Value
	for i := 0; i < x.Len() && e.left >= 0; i++ {
		items = append(items, e.encode(x.Index(i)))
	}
	return value.List(items...)
}

func letters(x reflect.Value) (string, bool) {
	kind := x.Type().Elem().Kind()
	if kind != reflect.Uint8 && kind != reflect.Int32 {
		return "", false
	}
	var text []byte
	for i := range min(x.Len(), maxParts) {
		if n := integer(x.Index(i)); kind == reflect.Uint8 {
			text = append(text, byte(n))
		} else {
			text = utf8.AppendRune(text, rune(n))
		}
	}
	return string(text), !bytes.ContainsFunc(text, func(r rune) bool { return !printable(int(r), reflect.Int32) })
}

func (e *encoder) table(x reflect.Value) value.Value {
	brief := value.String("… " + strconv.Itoa(x.Len()) + " entries")
	if x.Len() > maxEntries {
		return brief
	}
	entries := map[value.Value]reflect.Value{}
	var keys []value.Value
	for it := x.MapRange(); it.Next(); {
		key := e.encode(it.Key())
		if _, seen := entries[key]; !seen {
			entries[key], keys = it.Value(), append(keys, key)
		}
	}
	if e.left < 0 { // which keys did fit depends on chance
		return brief
	}
	slices.SortFunc(keys, func(a, b value.Value) int { return cmp.Or(cmp.Compare(a.Int(), b.Int()), cmp.Compare(a, b)) })
	names, items := make([]string, len(keys)), make([]value.Value, len(keys))
	for i, key := range keys {
		if names[i], items[i] = key.Show(), e.encode(entries[key]); key.IsString() {
			names[i] = key.Text()
		}
	}
	return value.Object(names, items)
}

func (e *encoder) fields(x reflect.Value) value.Value {
	if name := x.Type().String(); name == "strings.Builder" || name == "bytes.Buffer" {
		return e.encode(x.FieldByName("buf"))
	}
	var names []string
	var items []value.Value
	for i := 0; i < x.NumField() && e.left >= 0; i++ {
		if item := e.encode(x.Field(i)); item != value.Null {
			names, items = append(names, x.Type().Field(i).Name), append(items, item)
		}
	}
	return value.Object(names, items)
}

func isTree(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer && strings.HasSuffix(t.Elem().Name(), "TreeNode") && t.Elem().Kind() == reflect.Struct &&
		!slices.ContainsFunc([]string{"Val", "Left", "Right"}, func(name string) bool {
			field, ok := t.Elem().FieldByName(name)
			return !ok || name != "Val" && field.Type != t
		})
}

func (e *encoder) tree(root reflect.Value) value.Value {
	var items []value.Value
	for queue := []reflect.Value{root}; len(queue) > 0 && e.left >= 0; queue = queue[1:] {
		if queue[0].IsNil() {
			items = append(items, value.Null)
			continue
		}
		node := queue[0].Elem()
		items = append(items, e.encode(node.FieldByName("Val")))
		queue = append(queue, node.FieldByName("Left"), node.FieldByName("Right"))
	}
	if e.labels {
		return value.LabelTree(value.Tree(items))
	}
	return value.Tree(items)
}
