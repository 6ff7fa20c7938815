package spec

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// MaxDrawn is the most numbers and letters that one drawn argument holds.
const MaxDrawn = 10_000

// bounds reads inputs, or one entry of draw, which narrows base.
func (r *reader) bounds(n *yaml.Node, what string, sig Signature, base Bounds) Bounds {
	given, bounds := r.mapping(n, what, sig.Names()...), Bounds{}
	for _, p := range sig.Params {
		bounds[p.Name] = base[p.Name]
		if given[p.Name] == nil {
			continue
		}
		limits := r.limits(given[p.Name], what+"."+p.Name, p.Type)
		if base != nil {
			limits = base[p.Name].narrowed(limits)
		}
		if least(limits, p.Type) > MaxDrawn {
			r.fail(posOf(given[p.Name]), "even the smallest %s holds over %d values, the limit for drawn inputs; lower its least length", p.Name, MaxDrawn)
		}
		bounds[p.Name] = limits
	}
	return bounds
}

func least(l Limits, t *Type) int {
	n := max(1, t.Len)
	if length := cmp.Or(l.Length(), l.Nodes); length != nil {
		n = length.Lo
	}
	if t.Kind == List {
		return min(n, MaxDrawn+1) * min(max(1, least(l.Element(), t.Elem)), MaxDrawn+1)
	}
	return n
}

func (r *reader) limits(n *yaml.Node, what string, t *Type) Limits {
	f := r.mapping(n, what, "values", "len", "nodes", "rows", "cols", "alphabet", "distinct", "item", "columns")
	leaf := t.Leaf().Kind
	grid := t.Kind == List && (t.Elem.Kind == List || t.Elem.Kind == String)
	for _, key := range []struct {
		name    string
		applies bool
	}{
		{"values", leaf == Int || leaf == Float || leaf == Tree},
		{"len", t.Kind == List || t.Kind == String},
		{"nodes", t.Kind == Tree},
		{"rows", grid}, {"cols", grid},
		{"alphabet", leaf == String || leaf == Byte},
		{"distinct", t.Kind == List || t.Kind == String || t.Kind == Tree},
		{"item", t.Kind == List}, {"columns", t.Kind == List},
	} {
		if f[key.name] != nil && !key.applies {
			r.fail(posOf(f[key.name]), "%s.%s does not apply to the type %s; remove it", what, key.name, t.Go)
			delete(f, key.name)
		}
	}
	l := Limits{
		Len:   r.span(f["len"], what+".len", true),
		Nodes: r.span(f["nodes"], what+".nodes", true),
		Rows:  r.span(f["rows"], what+".rows", true), Cols: r.span(f["cols"], what+".cols", true),
		Alphabet: r.alphabet(f["alphabet"], what+".alphabet"), Distinct: r.boolean(f["distinct"], what+".distinct"),
	}
	if leaf == Float {
		l.Values = r.fractions(f["values"], what+".values")
	} else {
		l.Values = r.span(f["values"], what+".values", false)
	}
	if leaf == Byte && utf8.RuneCountInString(l.Alphabet) < len(l.Alphabet) {
		r.fail(posOf(f["alphabet"]), "%s.alphabet has a letter that does not fit in a byte; use ASCII", what)
	}
	if f["item"] != nil {
		l.Item = new(r.limits(f["item"], what+".item", t.Elem))
	}
	if f["columns"] != nil {
		return r.withColumns(l, f["columns"], what+".columns", t)
	}
	return l
}

// span reads [least, most], or one number for both.
func (r *reader) span(n *yaml.Node, what string, counts bool) *Range {
	ends := list(n)
	if ends == nil {
		return nil
	}
	before := len(r.problems)
	if len(ends) == 0 || len(ends) > 2 {
		r.fail(posOf(n), "%s has %d numbers; write [least, most]", what, len(ends))
		return nil
	}
	span := &Range{Lo: r.rangeEnd(ends[0], what), Hi: r.rangeEnd(ends[len(ends)-1], what)}
	switch {
	case len(r.problems) > before:
	case span.Lo > span.Hi:
		r.fail(posOf(n), "%s runs from %d down to %d; write [least, most]", what, span.Lo, span.Hi)
	case counts && span.Lo < 0:
		r.fail(posOf(n), "%s starts below zero; a count starts at 0 or more", what)
	default:
		return span
	}
	return nil
}

// rangeEnd reads a whole number, which may be written as limits often are: 1e9.
func (r *reader) rangeEnd(n *yaml.Node, what string) int {
	if f, err := strconv.ParseFloat(n.Value, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		return int(f)
	}
	if absent(n) {
		r.fail(posOf(n), "%s has an open end; write a whole number", what)
	}
	return r.integer(n, what)
}

var letterRun = regexp.MustCompile(`[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]`)

// alphabet reads letters, as one text or a list, in which a-z stands for a run.
func (r *reader) alphabet(n *yaml.Node, what string) string {
	var letters []rune
	if n != nil && absent(n) { // as YAML reads alphabet: #.
		r.fail(posOf(n), "%s has no letters; write them in quotes", what)
	}
	for _, item := range list(n) {
		if item.Kind != yaml.ScalarNode || item.Value == "" || r.tagged(item) {
			r.fail(posOf(item), "YAML finds no letters here in %s; write them in quotes", what)
		}
		expanded := letterRun.ReplaceAllStringFunc(item.Value, func(run string) (all string) {
			for c := run[0]; c <= run[2]; c++ {
				all += string(c)
			}
			return cmp.Or(all, run)
		})
		for _, letter := range expanded {
			if !slices.Contains(letters, letter) {
				letters = append(letters, letter)
			}
		}
	}
	return string(letters)
}
