package worker

import (
	"fmt"
	"reflect"

	"github.com/kata/kata/internal/judge/value"
)

// Call runs fn on fresh copies of args. A function with several results gives
// the list of them, and one with none gives the list of its arguments as it left them.
func Call(fn any, args value.Value) value.Value {
	return encode(invoke(fn, args))
}

func invoke(fn any, args value.Value) (in, out []reflect.Value) {
	f, items := reflect.ValueOf(fn), args.Items()
	in = make([]reflect.Value, len(items))
	for i, arg := range items {
		in[i] = value.As(arg, f.Type().In(i))
	}
	return in, f.Call(in)
}

func encode(in, out []reflect.Value) value.Value {
	switch len(out) {
	case 1:
		return value.Of(out[0])
	case 0:
		out = in
	}
	items := make([]value.Value, len(out))
	for i, x := range out {
		items[i] = value.Of(x)
	}
	return value.List(items...)
}

// Describe puts the result of recover into words.
func Describe(reason any) string {
	if reason == nil {
		return "runtime.Goexit was called"
	}
	return fmt.Sprint(reason)
}
