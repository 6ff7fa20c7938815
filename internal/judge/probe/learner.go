package probe

import (
	"reflect"

	"github.com/kata/kata/internal/judge/value"
)

// These probes go into a learner's code. Those that run past the limits are small enough to be inlined.

// Count counts a call of a traced search.
func Count() {
	if calls++; calls >= nextCount {
		noteCount()
	}
}

// Beyond counts a call that is made below a cut, if this is one. Such a call
// needs neither Enter nor Exit, as nothing is shown until the call at the cut returns.
func Beyond() bool {
	if depth == shown || calls+1 >= nextCount {
		return false
	}
	calls++
	return true
}

// Exit is Leave, except that a line of 0 means that a panic ended the call.
// Such a call gets its return event only if the search goes on.
func Exit(at Site, shared Scope, results ...any) {
	if at.Line != 0 || depth > shown {
		Leave(at, shared, results...)
		return
	}
	depth--
	shown--
	streak = 0
	unwound = append(unwound, depth)
}

// Skipping reports whether a skipped choice would be shown.
func Skipping() bool { return !full && streak <= MostStreak && inCall() }

// Skipped is Skip for use in a condition. It returns false.
func Skipped(at Site, why string, loop, shared Scope) bool {
	Skip(at, why, loop, shared)
	return false
}

// Found reports an answer whose value is the state named path, if there is such.
func Found(at Site, shared Scope, path string) {
	if depth > 0 && Answering(1) {
		found(at, shared, path)
	}
}

func found(at Site, shared Scope, path string) {
	showAnswer(at, shared, func() value.Value { return object(shared.read()).Field(path) })
}

// Recorded reports answer and returns it.
func Recorded[T any](at Site, shared Scope, answer T) T {
	if depth > 0 && Answering(1) {
		Answer(at, shared, answer)
	}
	return answer
}

// Appended reports the last n of answers and returns them all.
func Appended[S ~[]T, T any](at Site, shared Scope, n int, answers S) S {
	if depth > 0 && Answering(n) {
		for _, answer := range answers[len(answers)-n:] {
			Answer(at, shared, answer)
		}
	}
	return answers
}

// Field encodes a field of a struct. It gives null where reading the field would meet a nil pointer.
func Field(of any, name string) value.Value {
	x := reflect.Indirect(reflect.ValueOf(of))
	if !x.IsValid() {
		return value.Null
	}
	field, ok := x.Type().FieldByName(name)
	if !ok {
		return value.Null
	}
	x, _ = x.FieldByIndexErr(field.Index) // the zero Value is null
	return (&encoder{left: maxParts}).encode(x)
}

// inCall is false where the search's helpers are used outside it.
func inCall() bool { return depth > 0 && Recording() }
