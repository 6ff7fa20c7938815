package probe

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/value"
)

// maxParts is how many numbers, letters and fields of one variable are shown. It also ends cycles.
const maxParts = 600

const ellipsis value.Value = `"…"`

func object(vars Vars) value.Value {
	var names []string
	var items []value.Value
	for i := 0; i < len(vars); i += 2 {
		names, items = append(names, vars[i].(string)), append(items, Encode(vars[i+1]))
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

type encoder struct{ left int }

func (e *encoder) encode(x reflect.Value) value.Value {
	if e.left--; e.left < 0 {
		return ellipsis
	}
	switch x.Kind() {
	case reflect.Invalid, reflect.Func, reflect.Chan, reflect.UnsafePointer, reflect.Complex64, reflect.Complex128:
		return value.Null
	case reflect.Uint8, reflect.Int32:
		n := integer(x)
		if printable(n) {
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
func printable(n int) bool { return ' ' <= n && n <= '~' }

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
	if kind := x.Type().Elem().Kind(); kind != reflect.Uint8 && kind != reflect.Int32 {
		return "", false
	}
	text := make([]byte, min(x.Len(), maxParts))
	for i := range text {
		n := integer(x.Index(i))
		if !printable(n) {
			return "", false
		}
		text[i] = byte(n)
	}
	return string(text), true
}

func (e *encoder) table(x reflect.Value) value.Value {
	if x.Len() > e.left { // which entries would fit depends on chance
		return value.String("… " + strconv.Itoa(x.Len()) + " entries")
	}
	entries := map[value.Value]reflect.Value{}
	var keys []value.Value
	for it := x.MapRange(); it.Next(); {
		key := e.encode(it.Key())
		if _, seen := entries[key]; !seen {
			entries[key], keys = it.Value(), append(keys, key)
		}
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
	return value.Tree(items)
}
