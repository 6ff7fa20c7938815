package spec

import (
	"errors"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// ErrSealed is the error for asking a sealed spec for its search.
var ErrSealed = errors.New("this needs the kata's model, which a hand-out does not hold")

// publicKeys pass into the public part as they are. A key that is not named in this file stays out.
var publicKeys = []string{"format", "id", "title", "language", "track", "difficulty", "leetcode", "order", "lists", "statement",
	"signature", "goal", "result", "compare", "none", "tolerance", "inputs", "examples"}

// Shipped is the Go of a spec that its exercise shows anyway.
type Shipped struct{ Where, Valid, Helpers string }

// NeedModel returns ErrSealed, with the kata's id, if s is sealed.
func (s *Spec) NeedModel() error {
	if s.Sealed {
		return fmt.Errorf("%s: %w", s.ID, ErrSealed)
	}
	return nil
}

// LoadPublic reads what Public wrote, as a sealed spec.
func LoadPublic(file string, data []byte) (*Spec, error) {
	return readInto(&Spec{File: file, Sealed: true}, data)
}

// Public returns the part of s that tells nothing of the code of its search. data is the text that s was loaded from.
func (s *Spec) Public(data []byte, shipped Shipped, secrets []string) ([]byte, error) {
	var r reader
	root := r.parse(data)
	if root == nil {
		return nil, &Problems{File: s.File, List: r.problems}
	}
	public := s.publicHelp(secrets)
	for key, text := range map[string]string{"where": shipped.Where, "valid": shipped.Valid, "helpers": shipped.Helpers} {
		if text != "" {
			public[key] = quoted(text)
		}
	}
	for pair := range slices.Chunk(root.Content, 2) {
		if key := pair[0].Value; slices.Contains(publicKeys, key) {
			public[key] = bare(pair[1])
		}
	}
	if s.Scene.As != "" {
		public["scene"] = s.Scene.public()
	}
	return yaml.Marshal(public)
}

// publicHelp returns the keys that help in words, less any text that quotes one of secrets.
func (s *Spec) publicHelp(secrets []string) map[string]any {
	spoils := func(text string) bool {
		return slices.ContainsFunc(secrets, func(code string) bool { return quotes(text, code) })
	}
	help := map[string]any{}
	for key, about := range map[string]string{"path": s.Path.About, "choices": s.Choices.About, "end": s.End.About} {
		if !spoils(about) {
			help[key] = map[string]any{"about": quoted(about)}
		}
	}
	var hints []*yaml.Node
	for _, hint := range slices.DeleteFunc(slices.Clone(s.Hints), spoils) {
		hints = append(hints, quoted(hint))
	}
	if hints != nil {
		help["hints"] = hints
	}
	if c := s.Complexity; c.Time != "" && !spoils(c.Why) {
		help["complexity"] = map[string]any{"time": quoted(c.Time), "space": quoted(c.Space), "why": quoted(c.Why)}
	}
	return help
}

// quotes reports whether text holds code, however it is spaced. A lone name or number is a word like any other.
func quotes(text, code string) bool {
	unspaced := func(s string) string { return strings.Join(strings.Fields(s), "") }
	code = unspaced(code)
	return !token.IsIdentifier("_"+code) && strings.Contains(unspaced(text), code)
}

// public returns the keys that say how to draw the input.
func (s Scene) public() map[string]any {
	var of []string
	for _, p := range s.Of {
		of = append(of, p.Name)
	}
	keys := map[string]any{"as": s.As, "of": of}
	for key, text := range map[string]string{"wall": s.Wall, "blank": s.Blank, "piece": s.Piece} {
		if text != "" {
			keys[key] = quoted(text)
		}
	}
	if s.Box > 0 {
		keys["box"] = s.Box
	}
	if s.Puts.Text != "" {
		keys["puts"] = "_" // a learner's trace needs only that a choice writes something
	}
	return keys
}

// quoted writes text in the one style that keeps every space.
func quoted(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}
}

// bare returns a copy of n without the author's comments and anchors.
func bare(n *yaml.Node) *yaml.Node {
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		return quoted(n.Value)
	}
	c := &yaml.Node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value}
	for _, child := range n.Content {
		c.Content = append(c.Content, bare(child))
	}
	return c
}

// about reads one of the three questions of a sealed spec.
func (r *reader) about(f fields, section string) string {
	return r.line(r.mapping(f[section], section, "about")["about"], section+".about")
}
