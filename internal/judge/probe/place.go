package probe

import (
	"math/bits"
	"reflect"
	"strings"
	"unicode"

	"github.com/kata/kata/internal/judge/value"
)

// These probes tie a search to its input.

// given is what is known of the input.
var given struct {
	known   bool
	letters map[rune]bool   // beyond ASCII
	nodes   map[uintptr]int // the number of each node of the first tree, in level order
}

// A place is where in the input the next call or skip happens, and what it writes there.
type place struct{ at, puts value.Value }

var trying place

// Unacquainted reports whether Given has yet to be called.
func Unacquainted() bool { return !given.known }

// Given notes the kata's arguments, and any other text whose letters the search may use.
func Given(args ...any) {
	given.known, given.letters, given.nodes = true, map[rune]bool{}, map[uintptr]int{}
	for _, arg := range args {
		acquaint(reflect.ValueOf(arg))
	}
}

func acquaint(x reflect.Value) {
	switch kind := x.Kind(); {
	case kind == reflect.String:
		for _, letter := range BeyondASCII(x.String()) {
			given.letters[letter], given.letters[unicode.ToUpper(letter)], given.letters[unicode.ToLower(letter)] = true, true, true
		}
	case kind == reflect.Slice && x.Type().Elem().Kind() == reflect.Uint8:
		acquaint(reflect.ValueOf(string(x.Bytes())))
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range x.Len() {
			acquaint(x.Index(i))
		}
	case kind == reflect.Pointer && isTree(x.Type()) && len(given.nodes) == 0:
		for queue := []reflect.Value{x}; len(queue) > 0; queue = queue[1:] {
			if node := queue[0]; !node.IsNil() {
				given.nodes[node.Pointer()] = len(given.nodes)
				queue = append(queue, node.Elem().FieldByName("Left"), node.Elem().FieldByName("Right"))
			}
		}
	}
}

// BeyondASCII returns the letters of text that could not otherwise be told from numbers.
func BeyondASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII || !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
}

// Trying gives the next call or skip a place, unless reading it panics. Its scopes
// hold values without names, and puts may be nil. It returns true, for use in a condition.
func Trying(at, puts Scope) bool {
	trying = place{}
	if parts := at.try(); parts != nil {
		trying = place{locate(parts), together(puts.try())}
	}
	return true
}

// Then returns the result of one call, once the place of the next has been given.
func Then[T any](result T, _ bool) T { return result }

// LowestBit returns the number of the lowest bit that is set in an integer.
func LowestBit(mask any) int {
	x := reflect.ValueOf(mask)
	return bits.TrailingZeros64(x.Convert(reflect.TypeFor[uint64]()).Uint())
}

// locate encodes a place. A node of the input's tree is told by its number, since two subtrees may look alike.
func locate(parts Vars) value.Value {
	x := reflect.ValueOf(parts[0])
	if x.Kind() != reflect.Pointer {
		return Encode(parts)
	}
	if number, ok := given.nodes[x.Pointer()]; ok {
		return value.List(value.Int(number))
	}
	return ""
}

// stamp gives e its place. A choice shares one with the call that follows it.
func stamp(e *Event) {
	if e.Kind == KindCall || e.Kind == KindChoose || e.Kind == KindSkip {
		e.Place, e.Puts = trying.at, trying.puts
	}
	if e.Kind != KindChoose {
		trying = place{}
	}
}
