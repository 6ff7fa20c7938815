package spec

import (
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/spec/near"
)

// fields holds a mapping's values by key.
type fields map[string]*yaml.Node

// mapping reads n, whose keys must be among known. A near miss is reported, then
// read as the key that it was meant to be, which spares a string of further problems.
func (r *reader) mapping(n *yaml.Node, what string, known ...string) fields {
	found := fields{}
	if absent(n) {
		return found
	}
	if n.Kind != yaml.MappingNode {
		r.fail(posOf(n), "%s is %s; write a mapping with %s", what, describe(n), keyList(known))
		return found
	}
	var merged, unknown []*yaml.Node
	last := ""
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, v := pair[0].Value, pair[1]; {
		case pair[0].Tag == "!!merge":
			merged = append(merged, list(v)...)
		case found[key] != nil:
			r.fail(posOf(pair[0]), "%s has the key %q twice; keep one", what, key)
		case slices.Contains(known, key):
			found[key], last = v, key
		case n.Style == yaml.FlowStyle && absent(v) && v.Value == "" && isPlain(found[last]) && !strings.Contains(key, ":"):
			r.fail(posOf(found[last]), "inside { }, a comma ends the value of %s; put the value in quotes", last)
			whole := *found[last]
			whole.Value += ", " + key
			found[last] = &whole
		default:
			unknown, last = append(unknown, pair...), ""
		}
	}
	for _, base := range merged { // <<: *base, where the earlier and the nearer win
		inherited := r.mapping(base, what, known...)
		maps.Copy(inherited, found)
		found = inherited
	}
	for pair := range slices.Chunk(unknown, 2) {
		if meant := r.failUnknown(pair[0], what, known, found); meant != "" {
			found[meant] = pair[1]
		}
	}
	return found
}

func isPlain(n *yaml.Node) bool { return n != nil && n.Kind == yaml.ScalarNode && n.Style == 0 }

// failUnknown reports a key, and returns the one that it was meant to be, if that is still free.
func (r *reader) failUnknown(key *yaml.Node, what string, known []string, found fields) (meant string) {
	fail := func(remedy string) { r.fail(posOf(key), "unknown key %.40q in %s; %s", key.Value, what, remedy) }
	for section, keys := range sections {
		if what == topLevel && key.Value != "about" && slices.Contains(keys, key.Value) {
			fail("indent it under " + section)
			r.broken = true
			return ""
		}
	}
	if name, _, glued := strings.Cut(key.Value, ":"); glued && slices.Contains(known, name) {
		fail("put a space after the colon")
		return ""
	}
	meant = near.Word(key.Value, slices.DeleteFunc(slices.Clone(known), func(k string) bool { return found[k] != nil }))
	if meant == "" {
		fail("it takes " + keyList(known))
	} else {
		fail(`did you mean "` + meant + `"?`)
	}
	return meant
}

func keyList(keys []string) string {
	switch len(keys) {
	case 0:
		return "no keys"
	case 1:
		return "the key " + keys[0]
	}
	return "the keys " + strings.Join(keys, ", ")
}
