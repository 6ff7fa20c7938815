package spec

import (
	"gopkg.in/yaml.v3"

	"github.com/kata/kata/templates"
)

// language reads a language's code, or another of its names.
func (r *reader) language(n *yaml.Node) templates.Language {
	if !absent(n) {
		if l, ok := templates.Named(n.Value); ok {
			return l
		}
	}
	return oneOf(r, n, "language", templates.Languages()...)
}
