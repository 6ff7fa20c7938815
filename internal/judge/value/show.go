package value

import (
	"strings"
	"unicode/utf8"
)

// Show writes v as Go's fmt would, but with strings quoted: [1 2], ["a" "b"], {x:1}.
func (v Value) Show() string {
	names, items := v.Fields()
	if len(items) == 0 {
		return string(v)
	}
	if len(names) == 1 && names[0] == treeLabel {
		return showTree(items[0])
	}
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item.Show()
		if names != nil {
			parts[i] = names[i] + ":" + parts[i]
		}
	}
	return string(v[:1]) + strings.Join(parts, " ") + string(v[len(v)-1:])
}

// Brief is Show, cut to at most limit characters.
func (v Value) Brief(limit int) string { return Cut(v.Show(), limit) }

// Cut shortens s to at most limit characters, and marks the cut.
func Cut(s string, limit int) string {
	if utf8.RuneCountInString(s) <= limit {
		return s
	}
	return string([]rune(s)[:max(limit-1, 0)]) + "…"
}

// Size measures v for ordering inputs: how many letters, numbers and lists it
// holds, and how large its numbers are.
func (v Value) Size() (parts, magnitude int) {
	switch {
	case v.IsString():
		return 1 + utf8.RuneCountInString(v.Text()), 0
	case v.IsList() || v.IsObject():
		for _, item := range v.Items() {
			p, m := item.Size()
			parts, magnitude = parts+p, magnitude+m
		}
		return parts + 1, magnitude
	}
	n := min(max(v.Int(), -1<<30), 1<<30)
	return 1, max(2*n, -2*n+1)
}
