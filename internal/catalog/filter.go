package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/spec"
)

// A Facet is a way to group katas. Its text is its name on the command line.
type Facet string

// The facets.
const (
	Track      Facet = "track"
	Difficulty Facet = "difficulty"
	List       Facet = "list"
)

// Facets lists them all.
var Facets = []Facet{Track, Difficulty, List}

func (f Facet) of(k *Kata) []string {
	switch f {
	case Track:
		return []string{k.Spec.Track}
	case Difficulty:
		return []string{k.Spec.Difficulty}
	}
	return k.Spec.Lists
}

// Choices returns the values that f can have among katas, in the order in which they first appear.
func (f Facet) Choices(katas []*Kata) (choices []string) {
	if f == Difficulty {
		return spec.Difficulties
	}
	for _, k := range katas {
		for _, value := range f.of(k) {
			if value != "" && !holds(choices, value) {
				choices = append(choices, value)
			}
		}
	}
	return choices
}

// A Filter gives the value wanted of some facets, in any letter case. An empty one selects every kata.
type Filter map[Facet]string

// Select returns the katas that have all the wanted values. A value that is not among its facet's choices is an error.
func (f Filter) Select(katas []*Kata) ([]*Kata, error) {
	selected := slices.Clone(katas)
	var errs []error
	for _, facet := range Facets {
		wanted, given := f[facet]
		if !given {
			continue
		}
		if choices := facet.Choices(katas); !holds(choices, wanted) {
			errs = append(errs, fmt.Errorf("there is no %s %.100q; choose one of %s", facet, wanted, strings.Join(choices, ", ")))
		}
		selected = slices.DeleteFunc(selected, func(k *Kata) bool { return !holds(facet.of(k), wanted) })
	}
	return selected, errors.Join(errs...)
}

func holds(values []string, wanted string) bool {
	return slices.ContainsFunc(values, func(v string) bool { return strings.EqualFold(v, strings.TrimSpace(wanted)) })
}
