package worker

import (
	"fmt"
	"reflect"

	"github.com/kata/kata/internal/value"
)

// Call runs fn on fresh copies of args. A function with several results gives
// the list of them, and one with none gives the list of its arguments as it left them.
// overlap reports whether two of the returned answers share their memory.
func Call(fn any, args value.Value) (result value.Value, overlap bool) {
	f := reflect.ValueOf(fn)
	var in []reflect.Value
	for i, arg := range args.Items() {
		in = append(in, arg.As(f.Type().In(i)))
	}
	out := f.Call(in)
	switch len(out) {
	case 1:
		return value.Of(out[0]), overlaps(out[0])
	case 0:
		out = in
	}
	items := make([]value.Value, len(out))
	for i, x := range out {
		items[i] = value.Of(x)
	}
	return value.List(items...), false
}

// overlaps reports whether two non-empty answers start at the same address.
func overlaps(answers reflect.Value) bool {
	if answers.Kind() != reflect.Slice || answers.Type().Elem().Kind() != reflect.Slice {
		return false
	}
	seen := make(map[uintptr]bool, answers.Len())
	for i := range answers.Len() {
		if answer := answers.Index(i); answer.Len() > 0 {
			if seen[answer.Pointer()] {
				return true
			}
			seen[answer.Pointer()] = true
		}
	}
	return false
}

// Describe puts the result of recover into words.
func Describe(reason any) string {
	if reason == nil {
		return "runtime.Goexit was called"
	}
	return fmt.Sprint(reason)
}
