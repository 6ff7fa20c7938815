package value

import (
	"reflect"
	"strconv"
)

// maxTreeNodes stops the encoding of a "tree" that has a cycle.
const maxTreeNodes = 1 << 20

// Of encodes a Go value of one of the types that a signature may use.
func Of(x reflect.Value) Value { return Value(appendValue(nil, x)) }

func appendValue(b []byte, x reflect.Value) []byte {
	switch kind := x.Kind(); {
	case kind == reflect.Bool:
		return strconv.AppendBool(b, x.Bool())
	case kind == reflect.Uint8:
		return appendQuoted(b, string(rune(x.Uint())))
	case x.CanInt():
		return strconv.AppendInt(b, x.Int(), 10)
	case x.CanUint():
		return strconv.AppendUint(b, x.Uint(), 10)
	case x.CanFloat():
		return append(b, Float(x.Float())...)
	case kind == reflect.String:
		return appendQuoted(b, x.String())
	case kind == reflect.Pointer:
		return appendTree(b, x)
	case kind == reflect.Interface:
		if err, ok := x.Interface().(error); ok {
			return appendQuoted(b, err.Error())
		}
		return append(b, Null...)
	case kind == reflect.Slice && x.Type().Elem().Kind() == reflect.Uint8:
		return appendQuoted(b, string(x.Bytes()))
	}
	b = append(b, '[')
	for i := range x.Len() {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendValue(b, x.Index(i))
	}
	return append(b, ']')
}

// maxFloat is the largest float64 of ten digits.
const maxFloat = 1.797693134e308

// Float returns f to ten digits, so that the order of additions does not decide a verdict.
func Float(f float64) Value {
	text := strconv.FormatFloat(f, 'g', 10, 64)
	switch {
	case f == 0:
		return "0"
	case f-f != 0: // JSON has no NaN or infinity
		return String(text)
	case f > maxFloat: // rounding up would leave the range of a float64
		return Float(maxFloat)
	case f < -maxFloat:
		return Float(-maxFloat)
	}
	return Value(text)
}

// treeFields returns where a *TreeNode keeps its parts, as looking them up for each node is slow.
func treeFields(tree reflect.Type) (val, left, right []int) {
	index := func(name string) []int {
		field, _ := tree.Elem().FieldByName(name)
		return field.Index
	}
	return index("Val"), index("Left"), index("Right")
}

func appendTree(b []byte, root reflect.Value) []byte {
	var items []Value
	val, left, right := treeFields(root.Type())
	queue := []reflect.Value{root}
	for i := 0; i < len(queue) && i < maxTreeNodes; i++ {
		if queue[i].IsNil() {
			items = append(items, Null)
			continue
		}
		node := queue[i].Elem()
		items = append(items, Of(node.FieldByIndex(val)))
		queue = append(queue, node.FieldByIndex(left), node.FieldByIndex(right))
	}
	return append(b, Tree(items)...)
}

// Tree returns a level-order list without its trailing nulls.
func Tree(items []Value) Value {
	for len(items) > 0 && items[len(items)-1] == Null {
		items = items[:len(items)-1]
	}
	return List(items...)
}

// As builds a fresh Go value of type t from v, which must have t's shape. It is no method,
// or each build that names a Value would compile the iterators of reflect.Type again.
func As(v Value, t reflect.Type) reflect.Value {
	x := reflect.New(t).Elem()
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		x.SetBool(v == "true")
	case kind == reflect.Uint8:
		x.SetUint(uint64([]rune(v.Text())[0]))
	case x.CanInt():
		n, _ := strconv.ParseInt(string(v), 10, 64)
		x.SetInt(n)
	case x.CanUint():
		n, _ := strconv.ParseUint(string(v), 10, 64)
		x.SetUint(n)
	case x.CanFloat():
		f, _ := strconv.ParseFloat(string(v), 64)
		x.SetFloat(f)
	case kind == reflect.String:
		x.SetString(v.Text())
	case kind == reflect.Pointer:
		growTree(x, v.Items())
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		b := []byte(v.Text())
		x.SetBytes(b[:len(b):len(b)])
	default:
		items := v.Items()
		if kind == reflect.Slice {
			x.Set(reflect.MakeSlice(t, len(items), len(items)))
		}
		for i, item := range items {
			x.Index(i).Set(As(item, t.Elem()))
		}
	}
	return x
}

func growTree(root reflect.Value, items []Value) {
	slots := []reflect.Value{root}
	val, left, right := treeFields(root.Type())
	for i, item := range items {
		if item == Null || i >= len(slots) {
			continue
		}
		slots[i].Set(reflect.New(root.Type().Elem()))
		node := slots[i].Elem()
		node.FieldByIndex(val).Set(As(item, node.FieldByIndex(val).Type()))
		slots = append(slots, node.FieldByIndex(left), node.FieldByIndex(right))
	}
}
