package spec

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// Node says what a call does with the place that it stands on: a tree's node, or a grid's cell.
type Node struct {
	Skip       []Rule // leave at once, with nothing taken
	Take, Undo Code
}

func (r *reader) node(n *yaml.Node) Node {
	f := r.mapping(n, "node", "skip", "take", "undo")
	node := Node{
		Skip: r.rules(f["skip"], "node.skip"),
		Take: r.code(f["take"], "node.take", statements), Undo: r.code(f["undo"], "node.undo", statements),
	}
	for _, rule := range node.Skip {
		if rule.Bound.Text != "" {
			r.fail(rule.Bound.Pos, "a bound turns away a choice, not a node; move this rule to choices.skip")
			r.broken = true
		}
	}
	return node
}

// A Hole is a part of the solution that the guided level gives, unless the spec leaves it open.
type Hole string

// The values of the key holes.
const (
	StateHole   Hole = "state"
	BeforeHole  Hole = "before"
	EachHole    Hole = "each"
	LetHole     Hole = "let"
	NextHole    Hole = "next"
	HelpersHole Hole = "helpers"
)

// Leaves reports whether s leaves h open.
func (s *Spec) Leaves(h Hole) bool { return slices.Contains(s.Holes, h) }

func (r *reader) holes(n *yaml.Node) (holes []Hole) {
	for _, item := range list(n) {
		holes = append(holes, oneOf(r, item, "holes", StateHole, BeforeHole, EachHole, LetHole, NextHole, HelpersHole))
	}
	return holes
}
