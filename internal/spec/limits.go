package spec

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/value"
)

// A Range is inclusive. A nil one allows anything.
type Range struct{ Lo, Hi int }

// Has reports whether n is in r.
func (r *Range) Has(n int) bool { return r == nil || r.Lo <= n && n <= r.Hi }

// holds is Has for any number. It compares whole ones exactly, which floats cannot beyond 2⁵³.
func (r *Range) holds(number value.Value) bool {
	if n, err := strconv.Atoi(string(number)); err == nil || r == nil {
		return r.Has(n)
	}
	f, _ := strconv.ParseFloat(string(number), 64)
	return float64(r.Lo) <= f && f <= float64(r.Hi) && f < math.MaxInt
}

func (r *Range) String() string {
	if r.Lo == r.Hi {
		return strconv.Itoa(r.Lo)
	}
	return fmt.Sprintf("%d to %d", r.Lo, r.Hi)
}

// Limits bounds one argument.
type Limits struct {
	Values, Len, Nodes, Rows, Cols *Range
	Alphabet                       string
	Distinct                       bool
	Item                           *Limits
}

// Bounds holds Limits by parameter name.
type Bounds map[string]Limits

// Length returns the range of the number of outermost elements.
func (l Limits) Length() *Range { return cmp.Or(l.Len, l.Rows) }

// Element returns the limits of each element of a list.
func (l Limits) Element() Limits {
	inherited := Limits{Values: l.Values, Alphabet: l.Alphabet, Len: l.Cols}
	if l.Item == nil {
		return inherited
	}
	return inherited.narrowed(*l.Item)
}

// narrowed returns l with each limit that by states put in its place.
func (l Limits) narrowed(by Limits) Limits {
	if l.Item != nil {
		item := *l.Item
		// What is narrowed for the whole holds for the elements.
		item = item.narrowed(Limits{Values: by.Values, Alphabet: by.Alphabet, Len: by.Cols})
		if by.Item != nil {
			item = item.narrowed(*by.Item)
		}
		by.Item = &item
	}
	return Limits{
		Values: cmp.Or(by.Values, l.Values), Len: cmp.Or(by.Len, by.Rows, l.Len), Nodes: cmp.Or(by.Nodes, l.Nodes),
		Rows: cmp.Or(by.Rows, l.Rows), Cols: cmp.Or(by.Cols, l.Cols),
		Alphabet: cmp.Or(by.Alphabet, l.Alphabet), Distinct: by.Distinct || l.Distinct, Item: by.Item,
	}
}

// Outside says how args break the stated limits, or returns "". It does not evaluate where.
func (s *Spec) Outside(args value.Value) string {
	for _, p := range s.Signature.Params {
		if why := s.Inputs[p.Name].outside(p.Name, p.Type, args.Field(p.Name)); why != "" {
			return why
		}
	}
	return ""
}

func (l Limits) outside(name string, t *Type, v value.Value) string {
	items := v.Items()
	switch t.Kind {
	case Bool:
		return ""
	case Int, Float:
		if !l.Values.holds(v) {
			return fmt.Sprintf("%s is %s, not %v", name, v, l.Values)
		}
		return ""
	case String, Byte:
		for _, letter := range v.Text() {
			if l.Alphabet != "" && !strings.ContainsRune(l.Alphabet, letter) {
				return fmt.Sprintf("%s has the letter %q, which is not among %s", name, letter, showAlphabet(l.Alphabet))
			}
			items = append(items, value.String(string(letter)))
		}
	case Tree:
		items = slices.DeleteFunc(items, func(item value.Value) bool { return item == value.Null })
		if !l.Nodes.Has(len(items)) {
			return fmt.Sprintf("%s has %d nodes, not %v", name, len(items), l.Nodes)
		}
		if i := slices.IndexFunc(items, func(item value.Value) bool { return !l.Values.Has(item.Int()) }); i >= 0 {
			return fmt.Sprintf("%s has the value %s, not %v", name, items[i], l.Values)
		}
	case List:
		element := l.Element()
		for i, item := range items {
			if why := element.outside(name+"["+strconv.Itoa(i)+"]", t.Elem, item); why != "" {
				return why
			}
			if l.Cols != nil && length(item) != length(items[0]) {
				return "the rows of " + name + " differ in length"
			}
		}
	}
	if !l.Length().Has(len(items)) {
		return fmt.Sprintf("%s has length %d, not %v", name, len(items), l.Length())
	}
	if l.Distinct && len(slices.Compact(slices.Sorted(slices.Values(items)))) < len(items) {
		return name + " has a repeated element, but its elements must be distinct"
	}
	return ""
}

func length(v value.Value) int { return len(v.Items()) + len([]rune(v.Text())) }

// Describe puts l into words, or returns "" if it limits nothing.
func (l Limits) Describe() string {
	var parts []string
	for _, part := range []struct {
		format string
		r      *Range
	}{{"length %v", l.Len}, {"%v nodes", l.Nodes}, {"%v rows", l.Rows}, {"%v columns", l.Cols}, {"values %v", l.Values}} {
		if part.r != nil {
			parts = append(parts, fmt.Sprintf(part.format, part.r))
		}
	}
	if l.Alphabet != "" {
		parts = append(parts, "letters "+showAlphabet(l.Alphabet))
	}
	if l.Distinct {
		parts = append(parts, "all distinct")
	}
	text := strings.Join(parts, ", ")
	if l.Item != nil {
		text = strings.TrimPrefix(text+"; each item: "+l.Item.Describe(), "; ")
	}
	return text
}

// showAlphabet shortens runs: a-z.
func showAlphabet(alphabet string) string {
	var parts []string
	for letters := []rune(alphabet); len(letters) > 0; {
		run := 1
		for run < len(letters) && letters[run] == letters[run-1]+1 {
			run++
		}
		if run > 3 {
			parts = append(parts, fmt.Sprintf("%c-%c", letters[0], letters[run-1]))
		} else {
			parts, run = append(parts, string(letters[0])), 1
		}
		letters = letters[run:]
	}
	return strings.Join(parts, " ")
}
