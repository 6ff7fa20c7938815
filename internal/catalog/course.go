package catalog

import (
	"cmp"
	"math"
	"slices"
)

// Basics is the list that makes a first course.
const Basics = "basics"

// Course returns katas, which are in the catalogue's order, in the order in which to start them: the basics, then
// those on more study lists before those on fewer. A user's own katas keep the places that their author gave them.
func (c *Catalog) Course(katas []*Kata) []*Kata {
	own := func(k *Kata) bool { return c.own[k.Spec.ID] }
	builtIn := slices.DeleteFunc(slices.Clone(katas), own)
	slices.SortStableFunc(builtIn, func(a, b *Kata) int { return cmp.Compare(b.priority(), a.priority()) })
	course := slices.Clone(katas)
	for i, k := range course {
		if !own(k) {
			course[i], builtIn = builtIn[0], builtIn[1:]
		}
	}
	return course
}

// priority is the same for all the basics, since each builds on the one before.
func (k *Kata) priority() int {
	if holds(k.Spec.Lists, Basics) {
		return math.MaxInt
	}
	return len(k.Spec.Lists)
}
