package catalog

import (
	"bytes"
	"io/fs"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/spec"
)

// Outlines is All for listing, filtering and ordering, at a fraction of the cost.
// Of each Spec, rely only on ID, Title, Track, Difficulty, LeetCode, Order and Lists.
func (c *Catalog) Outlines() ([]*Kata, error) {
	return c.collect(func(id string) (*Kata, error) {
		if c.own[id] {
			return c.loaders[id]()
		}
		return c.outline(builtInSpec(id))
	})
}

// outline reads a built-in spec as far as its statement. A test holds them all to giving these keys first.
func (c *Catalog) outline(file string) (*Kata, error) {
	data, err := fs.ReadFile(c.builtIn, file)
	if err != nil {
		return nil, err
	}
	head, _, _ := bytes.Cut(data, []byte("\nstatement:"))
	s := &spec.Spec{File: file}
	return &Kata{Spec: s, YAML: data, builtIn: c.builtIn}, yaml.Unmarshal(head, s)
}
