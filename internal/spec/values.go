package spec

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge/value"
)

func (r *reader) args(n *yaml.Node, what string, sig Signature) value.Value {
	given := r.mapping(n, what, sig.Names()...)
	items := make([]value.Value, len(sig.Params))
	for i, p := range sig.Params {
		if given[p.Name] != nil {
			items[i] = r.value(given[p.Name], p.Name, p.Type)
		} else if absent(n) || n.Kind == yaml.MappingNode {
			r.fail(posOf(n), "%s lacks the argument %s; add it", what, p.Name)
		}
	}
	return value.Object(sig.Names(), items)
}

// value reads n as the Go type says, from its text, since YAML's own guess at a type loses some.
func (r *reader) value(n *yaml.Node, what string, t *Type) value.Value {
	wrong := func(remedy string) value.Value {
		r.fail(posOf(n), "%s has %s where its type has %s; write %s", what, describe(n), t.Go, remedy)
		return value.Null
	}
	switch t.Kind {
	case List, Tree:
		if t.Kind == List && t.Elem.Kind == Byte && n.Kind == yaml.ScalarNode {
			n = spelledOut(n) // an array of bytes may be written as a slice of them is
		}
		if n.Kind != yaml.SequenceNode && !absent(n) {
			return wrong("a list in [ ]")
		}
		if t.Kind == Tree {
			return r.tree(n, what)
		}
		if t.Len > 0 && len(n.Content) != t.Len {
			return wrong(fmt.Sprintf("exactly %d items", t.Len))
		}
		items := make([]value.Value, len(n.Content))
		for i, item := range n.Content {
			items[i] = r.value(item, what, t.Elem)
		}
		return value.List(items...)
	case String:
		if t.Go != "string" && (n.Kind == yaml.SequenceNode || absent(n)) {
			var letters strings.Builder // LeetCode's form: ["a", "b"]
			for _, item := range n.Content {
				letters.WriteString(r.value(item, what, &Type{Go: "byte", Kind: Byte}).Text())
			}
			return value.String(letters.String())
		}
		if n.Kind != yaml.ScalarNode || absent(n) || r.tagged(n) || n.Style == 0 && n.Value == "" {
			return wrong("text in quotes")
		}
		return value.String(n.Value)
	case Byte:
		if len(n.Value) != 1 || absent(n) {
			return wrong("one ASCII letter in quotes")
		}
		return value.String(n.Value)
	case Bool:
		if absent(n) {
			return wrong("true or false")
		}
		return value.Value(strconv.FormatBool(r.boolean(n, what)))
	case Float:
		f, err := strconv.ParseFloat(strings.TrimSpace(n.Value), 64)
		if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
			return wrong("a number")
		}
		return value.Float(f)
	}
	digits := strings.ReplaceAll(strings.TrimSpace(n.Value), "_", "")
	if strings.HasPrefix(t.Go, "u") {
		if u, err := strconv.ParseUint(digits, 10, t.Bits); err == nil {
			return value.Value(strconv.FormatUint(u, 10))
		}
	} else if i, err := strconv.ParseInt(digits, 10, t.Bits); err == nil {
		return value.Value(strconv.FormatInt(i, 10))
	}
	return wrong("a whole number that fits it")
}

func spelledOut(n *yaml.Node) *yaml.Node {
	letters := &yaml.Node{Kind: yaml.SequenceNode, Line: n.Line, Column: n.Column}
	for _, letter := range n.Value {
		letters.Content = append(letters.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: string(letter), Line: n.Line, Column: n.Column})
	}
	return letters
}

func (r *reader) tree(n *yaml.Node, what string) value.Value {
	items, slots := make([]value.Value, len(n.Content)), 1
	for i, item := range n.Content {
		if items[i] = value.Null; absent(item) {
			continue
		}
		if i >= slots {
			r.fail(posOf(item), "the node %s of %s has no parent; list the tree level by level, with null for each missing child of a node", describe(item), what)
			break
		}
		items[i] = r.value(item, what, &Type{Go: "int", Kind: Int, Bits: 64})
		slots += 2
	}
	return value.Tree(items)
}
