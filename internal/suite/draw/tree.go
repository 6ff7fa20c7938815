package draw

import (
	"slices"

	"github.com/kata/kata/internal/judge/value"
)

type node struct {
	val         value.Value
	left, right *node
}

// tree hangs vals on a tree of some shape. The shape is a rule for which open place is filled next.
func (d *drawer) tree(vals []value.Value) *node {
	bushy := d.rng.IntN
	shapes := []func(open int) int{
		bushy, bushy, bushy,
		func(int) int { return 0 },                                 // complete
		func(open int) int { return open - 1 },                     // a chain to the right
		func(open int) int { return max(0, open-2) },               // a chain to the left
		func(open int) int { return max(0, open-1-d.rng.IntN(2)) }, // a zigzag
		func(open int) int { return max(0, open-1-d.rng.IntN(4)) }, // deep, with side branches
		func(open int) int { return max(0, open-1-d.rng.IntN(6)) },
	}
	return hang(vals, shapes[d.rng.IntN(len(shapes))])
}

// hang puts each of vals in the open place that pick names.
func hang(vals []value.Value, pick func(open int) int) *node {
	var root *node
	open := []**node{&root}
	for _, val := range vals {
		i, n := pick(len(open)), &node{val: val}
		*open[i] = n
		open = append(slices.Delete(open, i, i+1), &n.left, &n.right)
	}
	return root
}

// grow builds in *root the tree of a level-order list, and returns the place of each node.
func grow(root **node, items []value.Value) (filled []**node) {
	places := []**node{root}
	for i, item := range items {
		if item != value.Null {
			n := &node{val: item}
			*places[i] = n
			places, filled = append(places, &n.left, &n.right), append(filled, places[i])
		}
	}
	return filled
}

// value returns the tree's level-order list.
func (n *node) value() value.Value {
	var items []value.Value
	for queue := []*node{n}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; n == nil {
			items = append(items, value.Null)
		} else {
			items, queue = append(items, n.val), append(queue, n.left, n.right)
		}
	}
	return value.Tree(items)
}
