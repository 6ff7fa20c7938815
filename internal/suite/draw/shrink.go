package draw

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// breadth is the most places in one list, string or tree that a pass tries, so
// that a pass over a huge value stays cheap once keep refuses everything.
const breadth = 64

// Shrink returns the simplest arguments that it can reach from args by steps that
// keep accepts. It is greedy and deterministic, and asks about no arguments twice.
// It knows no limits and no deadline: keep refuses what is invalid or too late.
func Shrink(sig spec.Signature, args value.Value, keep func(value.Value) bool) value.Value {
	asked := map[value.Value]bool{args: true}
	// step takes the first acceptable candidate from position start on.
	step := func(start int) (at int, ok bool) {
		for candidate := range candidates(sig, args) {
			if at >= start && !asked[candidate] {
				asked[candidate] = true
				if keep(candidate) {
					args = candidate
					return at, true
				}
			}
			at++
		}
		return 0, false
	}
	// A pass goes on from where it last succeeded; the last pass finds nothing from the start.
	for start := 0; ; {
		at, ok := step(start)
		if !ok && start == 0 {
			return args
		}
		start = at
	}
}

// candidates lists the arguments that are one step simpler than args, bold steps first.
func candidates(sig spec.Signature, args value.Value) iter.Seq[value.Value] {
	return func(yield func(value.Value) bool) {
		names, items := args.Fields()
		s := shrinker{letters: lettersIn(args)}
		for _, p := range sig.Params {
			i := slices.Index(names, p.Name)
			if !s.simpler(p.Type, items[i], func(v value.Value) bool { return yield(value.Object(names, with(items, i, v))) }) {
				return
			}
		}
		// Letters that must match one another can only change together.
		for _, from := range s.letters {
			for _, to := range s.before(from) {
				if !yield(value.Object(names, respell(items, from, to))) {
					return
				}
			}
		}
	}
}

// A shrinker's methods offer simpler values to try, and return false as soon as it does.
type shrinker struct {
	letters []rune // those in use, simplest first
}

type try = func(value.Value) bool

func (s shrinker) simpler(t *spec.Type, v value.Value, try try) bool {
	switch t.Kind {
	case spec.Bool:
		return v.IsZero() || try("false")
	case spec.Int, spec.Float:
		return number(v, try)
	case spec.Byte:
		return s.respelt(v, try)
	case spec.String:
		return shorter([]rune(v.Text()), func(rest []rune) bool { return try(value.String(string(rest))) }) && s.respelt(v, try)
	case spec.Tree:
		return pruned(v.Items(), try)
	}
	return s.list(t, v.Items(), try)
}

func (s shrinker) list(t *spec.Type, items []value.Value, try try) bool {
	if t.Len == 0 && !shorter(items, func(rest []value.Value) bool { return try(value.List(rest...)) }) {
		return false
	}
	if (t.Elem.Kind == spec.List || t.Elem.Kind == spec.String) && t.Elem.Len == 0 && !narrower(items, try) {
		return false
	}
	for i, item := range items[:min(len(items), breadth)] {
		if !s.simpler(t.Elem, item, func(v value.Value) bool { return try(value.List(with(items, i, v)...)) }) {
			return false
		}
	}
	return true
}

// shorter drops everything, then halves, quarters and so on down to single elements.
func shorter[T any](items []T, try func([]T) bool) bool {
	for n := len(items); n > 0 && len(items)/n <= breadth; n /= 2 {
		for i := 0; i+n <= len(items); i += n {
			if !try(slices.Concat(items[:i], items[i+n:])) {
				return false
			}
		}
	}
	return true
}

// narrower drops each column of a grid.
func narrower(rows []value.Value, try try) bool {
	for col := range breadth {
		rest := make([]value.Value, len(rows))
		for i, row := range rows {
			if letters := []rune(row.Text()); col < len(letters) {
				rest[i] = value.String(string(slices.Delete(letters, col, col+1)))
			} else if cells := row.Items(); col < len(cells) {
				rest[i] = value.List(slices.Delete(cells, col, col+1)...)
			} else {
				return true
			}
		}
		if len(rows) > 1 && !try(value.List(rest...)) {
			return false
		}
	}
	return true
}

// pruned cuts off the lower half of a tree, then tries each node gone, replaced by a child, and nearer zero.
func pruned(items []value.Value, try try) bool {
	if len(items) > 1 && !try(value.Tree(items[:len(items)/2])) {
		return false
	}
	var root *node
	places := grow(&root, items)
	for _, place := range places[:min(len(places), breadth)] {
		n := *place
		put := func(other *node) bool {
			*place = other
			v := root.value()
			*place = n
			return try(v)
		}
		revalue := func(v value.Value) bool { return put(&node{v, n.left, n.right}) }
		if !put(nil) || !put(n.left) || !put(n.right) || !number(n.val, revalue) {
			return false
		}
	}
	return true
}

// number moves toward zero in ever smaller steps. It prefers whole numbers to fractions, and positive to negative.
func number(v value.Value, try try) bool {
	n, err := strconv.Atoi(string(v))
	if err != nil {
		f, _ := strconv.ParseFloat(string(v), 64)
		return try("0") && (f == math.Trunc(f) || try(value.Float(math.Trunc(f))))
	}
	for step := n; step != 0; step /= 2 {
		if !try(value.Int(n - step)) {
			return false
		}
	}
	return n >= 0 || try(value.Int(-n))
}

// respelt replaces each letter by each simpler one that is in use.
func (s shrinker) respelt(v value.Value, try try) bool {
	letters := []rune(v.Text())
	for i, from := range letters[:min(len(letters), breadth)] {
		for _, to := range s.before(from) {
			if !try(value.String(string(with(letters, i, to)))) {
				return false
			}
		}
	}
	return true
}

// before returns the first few letters in use that are simpler than letter.
func (s shrinker) before(letter rune) []rune {
	const few = 10
	return s.letters[:min(few, slices.Index(s.letters, letter))]
}

// lettersIn returns the letters that v uses. Punctuation comes last, as it
// tends to stand for a gap, and a puzzle with fewer gaps is the simpler one.
func lettersIn(v value.Value) []rune {
	letters := []rune(v.Text())
	for _, item := range v.Items() {
		letters = append(letters, lettersIn(item)...)
	}
	rank := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return r + unicode.MaxRune
	}
	slices.SortFunc(letters, func(a, b rune) int { return cmp.Compare(rank(a), rank(b)) })
	return slices.Compact(letters)
}

// respell replaces a letter throughout items.
func respell(items []value.Value, from, to rune) []value.Value {
	items = slices.Clone(items)
	for i, item := range items {
		if item.IsString() {
			items[i] = value.String(strings.ReplaceAll(item.Text(), string(from), string(to)))
		} else if item.IsList() {
			items[i] = value.List(respell(item.Items(), from, to)...)
		}
	}
	return items
}

// with returns a copy of items that has item at i.
func with[T any](items []T, i int, item T) []T {
	items = slices.Clone(items)
	items[i] = item
	return items
}
