// Package value is the one notation for arguments and answers: compact JSON in
// which a tree is its level-order list and a []byte is a string.
//
// It avoids encoding/json because every worker links it, and linking is most of
// the wait for a verdict.
package value

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A Value is JSON text in normal form, so equal values are equal strings.
type Value string

// Null stands for a gap in a tree and for the absence of an error.
const Null Value = "null"

// Int returns the Value of n.
func Int(n int) Value { return Value(strconv.Itoa(n)) }

// String returns the Value of s.
func String(s string) Value { return Value(appendQuoted(nil, s)) }

func appendQuoted(b []byte, s string) []byte {
	const hex = "0123456789abcdef"
	b = append(b, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r < ' ', 0x7f <= r && r <= 0x9f, r == 0x2028, r == 0x2029, r == 0xfeff, r == 0xfffe, r == 0xffff:
			// Go source or YAML would refuse these, or take them for line breaks.
			b = append(b, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			b = utf8.AppendRune(b, r)
		}
	}
	return append(b, '"')
}

// List returns the list of items.
func List(items ...Value) Value { return "[" + join(items) + "]" }

// Object pairs names with items, keeping their order.
func Object(names []string, items []Value) Value {
	fields := make([]Value, len(items))
	for i, item := range items {
		fields[i] = String(names[i]) + ":" + item
	}
	return "{" + join(fields) + "}"
}

func join(items []Value) Value {
	size := len(items)
	for _, item := range items {
		size += len(item)
	}
	var b strings.Builder
	b.Grow(size)
	for i, item := range items {
		if i > 0 {
			b.WriteByte(',')
		}
		b.WriteString(string(item))
	}
	return Value(b.String())
}

// IsList reports whether v is a list.
func (v Value) IsList() bool { return v != "" && v[0] == '[' }

// IsObject reports whether v is an object.
func (v Value) IsObject() bool { return v != "" && v[0] == '{' }

// IsString reports whether v is a string.
func (v Value) IsString() bool { return v != "" && v[0] == '"' }

// IsZero reports whether v is the zero value of its type.
func (v Value) IsZero() bool {
	return v == "[]" || v == `""` || v == "false" || v == "0" || v == Null
}

// Int returns the number in v, or 0 if v is no integer.
func (v Value) Int() int {
	n, _ := strconv.Atoi(string(v))
	return n
}

// Text returns the string in v, or "" if v is no string.
func (v Value) Text() string {
	s, _ := strconv.Unquote(string(v))
	return s
}

// Items returns the elements of a list or the values of an object.
func (v Value) Items() []Value {
	_, items := v.Fields()
	return items
}

// Cells flattens v, such as a board, to its numbers and letters.
func (v Value) Cells() (flat []string) {
	switch {
	case v.IsString():
		return strings.Split(v.Text(), "")
	case !v.IsList():
		return []string{string(v)}
	}
	for _, item := range v.Items() {
		flat = append(flat, item.Cells()...)
	}
	return flat
}

// Fields returns the names and values of an object, in order. A list has no names.
func (v Value) Fields() (names []string, items []Value) {
	if len(v) <= 2 || !v.IsList() && !v.IsObject() {
		return nil, nil
	}
	start, depth := 1, 0
	items = make([]Value, 0, min(len(v)/2, 8)) // spares a short list its growing
	for i := 1; i < len(v)-1; i++ {
		switch c := v[i]; {
		case c == '"':
			i = v.closingQuote(i)
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		case c == ':' && depth == 0:
			names, start = append(names, v[start:i].Text()), i+1
		case c == ',' && depth == 0:
			items, start = append(items, v[start:i]), i+1
		}
	}
	return names, append(items, v[start:len(v)-1])
}

// Field returns the named value of an object, or "" if there is none.
func (v Value) Field(name string) Value {
	names, items := v.Fields()
	for i := range names {
		if names[i] == name {
			return items[i]
		}
	}
	return ""
}

func (v Value) closingQuote(open int) int {
	i := open + 1
	for ; i < len(v)-1 && v[i] != '"'; i++ {
		if v[i] == '\\' {
			i++
		}
	}
	return min(i, len(v)-1)
}

// MarshalJSON returns v as it is.
func (v Value) MarshalJSON() ([]byte, error) { return []byte(v), nil }

// UnmarshalJSON brings valid JSON into normal form.
func (v *Value) UnmarshalJSON(data []byte) error {
	if isPlain(data) {
		*v = Value(data)
		return nil
	}
	text, out := Value(data), make([]byte, 0, len(data))
	for i := 0; i < len(data); i++ {
		switch c := data[i]; c {
		case ' ', '\t', '\r', '\n':
		case '"':
			end := text.closingQuote(i)
			s, err := unquoteJSON(string(data[min(i+1, end):end]))
			if err != nil {
				return err
			}
			out, i = appendQuoted(out, s), end
		default:
			out = append(out, c)
		}
	}
	*v = Value(out)
	return nil
}

// isPlain reports whether data has no space, no escape and only ASCII, and so is in normal form.
func isPlain(data []byte) bool {
	for _, c := range data {
		if c <= ' ' || c == '\\' || c > '~' {
			return false
		}
	}
	return true
}

// unquoteJSON undoes a string's escapes, two of which Go lacks: \/ and surrogate pairs.
func unquoteJSON(s string) (string, error) {
	var units []uint16
	for s != "" {
		switch {
		case strings.HasPrefix(s, `\/`):
			units, s = append(units, '/'), s[2:]
		case strings.HasPrefix(s, `\u`) && len(s) >= 6:
			unit, err := strconv.ParseUint(s[2:6], 16, 16)
			if err != nil {
				return "", err
			}
			units, s = append(units, uint16(unit)), s[6:]
		default:
			r, _, rest, err := strconv.UnquoteChar(s, '"')
			if err != nil {
				return "", err
			}
			units, s = utf16.AppendRune(units, r), rest
		}
	}
	return string(utf16.Decode(units)), nil
}

// Letters returns those of a string, each as a string.
func (v Value) Letters() (letters []Value) {
	for _, r := range v.Text() {
		letters = append(letters, String(string(r)))
	}
	return letters
}

// Spelled returns the string that has those letters.
func Spelled(letters []Value) Value {
	var text strings.Builder
	for _, letter := range letters {
		text.WriteString(letter.Text())
	}
	return String(text.String())
}
