package solution

import "slices"

// pathSum walks the tree once, carrying what is left of the sum.
//
// The leaf test is made at the node. Made at nil, it would see each leaf twice,
// once for each missing child, and take a node with one child for a leaf.
//
// Time O(n), plus the length of each path recorded; O(height) space besides.
func pathSum(root *TreeNode, targetSum int) [][]int {
	var paths [][]int
	var path []int

	var visit func(node *TreeNode, remaining int)
	visit = func(node *TreeNode, remaining int) {
		if node == nil {
			return
		}
		path = append(path, node.Val)
		remaining -= node.Val // this call's own copy, so it needs no undo

		if node.Left == nil && node.Right == nil && remaining == 0 {
			// A copy, because the next branch overwrites path. No return
			// follows: it would skip the undo below.
			paths = append(paths, slices.Clone(path))
		}
		// Go on even when remaining is negative, as values may be negative too.
		visit(node.Left, remaining)
		visit(node.Right, remaining)

		path = path[:len(path)-1]
	}
	visit(root, targetSum)
	return paths
}
