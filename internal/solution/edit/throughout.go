package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/toolchain/source"
)

// This file lists one text put for another wherever it stands, as whoever takes k for k+1 does so in every call.

// A rewording is a change without its place. within is what the places have in common, if anything.
type rewording struct{ within, old, new string }

var identifiers = regexp.MustCompile(`[\pL_][\pL\d_]*`)

// joinVariants adds, for the variants of a site that make the same change in different places, one that makes them all.
func (l *lister) joinVariants() {
	for _, s := range l.sites {
		same := map[rewording][]*variant{}
		var order []rewording
		for _, v := range s.variants {
			if c := v.changes[0]; s.node != nil && len(v.changes) == 1 && c.Pos < c.End {
				key := rewording{old: l.Between(c.Pos, c.End), new: c.Text}
				if same[key] == nil {
					order = append(order, key)
				}
				if !slices.ContainsFunc(same[key], func(w *variant) bool { return w.changes[0].Pos == c.Pos }) {
					same[key] = append(same[key], v)
				}
			}
		}
		for _, key := range order {
			var changes []source.Edit
			for _, v := range same[key] {
				changes = append(changes, v.changes...)
			}
			if len(changes) > 1 {
				all := l.variant(s, changes...)
				for _, v := range same[key] {
					v.joined = all
				}
			}
		}
	}
}

// Throughout returns the edits that put one text for another all through a site, in all expressions of one text or
// shape, or everywhere. Of the last kind the dear ones are less likely, and so are some of its places without the rest.
func (list *List) Throughout() (likely, unlikely [][]Edit) {
	met := map[rewording]bool{}
	add := func(to *[][]Edit, key rewording, edits []Edit) {
		key.within = ""
		for _, e := range edits {
			key.within += strconv.Itoa(int(e.Pos)) + " "
		}
		if met[key] {
			return
		}
		if joined := oneForEachSite(edits); joined != nil {
			*to, met[key] = append(*to, joined), true
		}
	}
	groups, order := list.rewordings()
	for _, key := range order {
		edits := groups[key]
		if len(edits) < 2 {
			continue
		}
		if key.within != "" || edits[0].Cost <= Slip {
			add(&likely, key, edits)
		} else {
			add(&unlikely, key, edits)
		}
		if key.within == "" {
			for _, some := range someOf(edits, token.IsIdentifier(key.old)) {
				add(&unlikely, key, some)
			}
		}
	}
	return likely, unlikely
}

// rewordings groups the edits of one expression or operator, and returns the keys with the cheapest first.
func (list *List) rewordings() (groups map[rewording][]Edit, order []rewording) {
	groups = map[rewording][]Edit{}
	withins := map[[2]token.Pos][]string{}
	for _, e := range list.Edits {
		s := e.turns[0].site
		if e.Cost > larger+1 || len(e.turns) > 1 || s.node == nil {
			continue
		}
		c, ok := list.asOne(e.Changes(), s.node)
		if !ok {
			continue
		}
		span := [2]token.Pos{c.Pos, c.End}
		if withins[span] == nil {
			around := list.surroundings(c, s.node)
			withins[span] = slices.Compact([]string{strconv.Itoa(s.number), around, identifiers.ReplaceAllString(around, "_"), ""})
		}
		old := list.Between(c.Pos, c.End)
		if _, counts := s.node.(*ast.IncDecStmt); counts { // a count down goes with the count up that it undoes
			old, c.Text = strings.ReplaceAll(old, "--", "++"), strings.ReplaceAll(c.Text, "-=", "+=")
		}
		for _, within := range withins[span] {
			key := rewording{within, old, c.Text}
			if groups[key] == nil {
				order = append(order, key)
			}
			if !slices.ContainsFunc(groups[key], func(other Edit) bool { return other.Pos == e.Pos }) {
				groups[key] = append(groups[key], e)
			}
		}
	}
	return groups, order
}

// asOne returns changes as the replacement of one stretch of text, if they are in order and all in root.
func (l *lister) asOne(changes []source.Edit, root ast.Node) (one source.Edit, ok bool) {
	one = changes[0]
	for _, c := range changes[1:] {
		if c.Pos < one.End || c.End > root.End() {
			return one, false
		}
		one.Text, one.End = one.Text+l.Between(one.End, c.Pos)+c.Text, c.End
	}
	return one, root.Pos() <= one.Pos && one.Pos < one.End
}

// surroundings returns the smallest expression in root that has more than c replaces, with a gap in its place, or "".
func (l *lister) surroundings(c source.Edit, root ast.Node) (text string) {
	for e := range source.All[ast.Expr](root) {
		if e.Pos() <= c.Pos && c.End <= e.End() && e.End()-e.Pos() > c.End-c.Pos {
			text = l.Between(e.Pos(), c.Pos) + "…" + l.Between(c.End, e.End())
		}
	}
	return text
}

// oneForEachSite returns edits with those of each site made one, or nil if they cannot be made together.
func oneForEachSite(edits []Edit) (joined []Edit) {
	bySite := map[int][]Edit{}
	for _, e := range edits {
		bySite[e.turns[0].site.number] = append(bySite[e.turns[0].site.number], e)
	}
	for _, number := range slices.Sorted(maps.Keys(bySite)) {
		parts := bySite[number]
		e, first := parts[0], parts[0].turns[0]
		if len(parts) > 1 {
			differs := func(part Edit) bool { return part.turns[0].joined != first.joined || part.turns[0].fill != first.fill }
			if first.joined == nil || first.joined.dropped || len(first.joined.changes) != len(parts) || slices.ContainsFunc(parts, differs) {
				return nil
			}
			e.turns = []turn{{first.joined, first.fill, first.uses}}
			e.changes = func() (all []source.Edit) {
				for _, part := range parts {
					all = append(all, part.Changes()...)
				}
				return all
			}
		}
		if slices.ContainsFunc(joined, func(earlier Edit) bool { return !Compatible(earlier, e) }) {
			return nil
		}
		joined = append(joined, e)
	}
	return joined
}

// someOf returns each run of edits that follow one another or, where they are few and of a name, any two or more.
func someOf(edits []Edit, name bool) (sets [][]Edit) {
	const few, most = 6, 12
	anySet := name && len(edits) <= few
	slices.SortFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Pos, b.Pos) })
	for i, last := range edits[:min(len(edits), most)] {
		if anySet {
			for _, set := range sets {
				sets = append(sets, append(slices.Clip(set), last))
			}
		}
		for j, first := range edits[:i] {
			if anySet {
				sets = append(sets, []Edit{first, last})
			} else if j+1 < i || name {
				sets = append(sets, edits[j:i+1])
			}
		}
	}
	return sets
}
