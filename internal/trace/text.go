package trace

import (
	"strings"

	"github.com/kata/kata/internal/judge/value"
)

// Text writes a value as it stands in a cell or a sentence, where a string has no quotes.
func Text(v value.Value) string {
	if v.IsString() {
		return v.Text()
	}
	return v.Show()
}

// Parts returns the letters of a string or the items of a list.
func Parts(v value.Value) (parts []string) {
	if v.IsString() {
		return strings.Split(v.Text(), "")
	}
	for _, item := range v.Items() {
		parts = append(parts, Text(item))
	}
	return parts
}
