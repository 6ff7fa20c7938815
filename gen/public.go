package gen

import (
	"slices"
	"strings"

	"github.com/kata/kata/internal/spec"
)

// Public returns the part of a spec that a hand-out carries. Of the spec's Go it
// has only what the README and the suite show. yaml is the text that s was loaded from.
func Public(s *spec.Spec, yaml []byte) ([]byte, error) {
	shipped := spec.Shipped{Valid: s.Valid.Text}
	if s.Valid.Text != "" {
		shipped.Helpers = strings.Join(neededHelpers(s.Helpers.Text, s.Valid.Text), "\n\n")
	}
	if showsWhere(s) {
		shipped.Where = s.Where.Text
	}
	var secrets []string
	for _, code := range snippets(s) {
		if !slices.Contains([]*spec.Code{&s.Signature.Code, &s.Where, &s.Scene.At, &s.Scene.Tries, &s.Scene.Puts}, code) {
			secrets = append(secrets, code.Text)
		}
	}
	return s.Public(yaml, shipped, secrets)
}

// showsWhere is false for a condition that calls helpers, which would mean nothing to the reader.
func showsWhere(s *spec.Spec) bool {
	return s.Where.Text != "" && neededHelpers(s.Helpers.Text, s.Where.Text) == nil && !strings.Contains(s.Where.Text, "func(")
}
