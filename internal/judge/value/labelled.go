package value

import "strings"

// treeLabel is the one key of a labelled tree. No field can have this name.
const treeLabel = "*TreeNode"

// LabelTree wraps a tree's level order, so that Show can tell it from a list.
func LabelTree(levels Value) Value { return Object([]string{treeLabel}, []Value{levels}) }

func showTree(levels Value) string {
	if len(levels.Items()) == 0 {
		return "nil"
	}
	return "tree(" + strings.Trim(levels.Show(), "[]") + ")"
}

// Unlabelled returns v with each labelled tree as its level order.
func (v Value) Unlabelled() Value {
	if v.IsString() || !strings.Contains(string(v), treeLabel) {
		return v
	}
	names, items := v.Fields()
	if len(names) == 1 && names[0] == treeLabel {
		return items[0]
	}
	for i, item := range items {
		items[i] = item.Unlabelled()
	}
	if v.IsList() {
		return List(items...)
	}
	return Object(names, items)
}
