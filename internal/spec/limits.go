package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/templates"
)

// Limits bounds one argument.
type Limits struct {
	Values, Len, Nodes, Rows, Cols *Range
	Alphabet                       string
	Distinct                       bool
	Item                           *Limits
	Columns                        []Limits // of each place in a row such as [from, to, amount]
}

// Open reports whether l limits nothing.
func (l Limits) Open() bool {
	return cmp.Or(l.Values, l.Len, l.Nodes, l.Rows, l.Cols) == nil && l.Alphabet == "" && !l.Distinct && l.Item == nil && l.Columns == nil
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
	columns := l.narrowedColumns(by)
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
		Alphabet: cmp.Or(by.Alphabet, l.Alphabet), Distinct: by.Distinct || l.Distinct, Item: by.Item, Columns: columns,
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
		for i, item := range items {
			if why := l.At(i).outside(name+"["+strconv.Itoa(i)+"]", t.Elem, item); why != "" {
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
func (l Limits) Describe(in templates.Language) string {
	var parts []string
	for _, part := range []struct {
		key string
		r   *Range
	}{{"length", l.Len}, {"nodes", l.Nodes}, {"rows", l.Rows}, {"columns", l.Cols}, {"values", l.Values}} {
		if part.r != nil {
			parts = append(parts, in.Fill(part.key, part.r.describe(in)))
		}
	}
	if l.Alphabet != "" {
		parts = append(parts, in.Fill("letters", showAlphabet(l.Alphabet)))
	}
	if l.Distinct {
		parts = append(parts, in.Say("distinct"))
	}
	text := strings.Join(parts, in.Say("comma"))
	return strings.Join(slices.DeleteFunc(append([]string{text}, l.describeParts(in)...), func(part string) bool { return part == "" }), in.Say("semicolon"))
}

// describeParts puts the limits of l's elements into words.
func (l Limits) describeParts(in templates.Language) (parts []string) {
	for i, column := range l.Columns {
		if !column.Open() {
			parts = append(parts, in.Labelled(in.Fill("at-index", i), column.Describe(in)))
		}
	}
	for item, name := l.Item, in.Say("each-item"); item != nil; item, name = item.Item, in.Fill("item-of-item", name) {
		if item == l.Item.Item && (l.Rows != nil || l.Cols != nil) {
			name = in.Say("each-cell")
		}
		own := *item
		if own.Item = nil; !own.Open() {
			parts = append(parts, in.Labelled(name, own.Describe(in)))
		}
	}
	return parts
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
