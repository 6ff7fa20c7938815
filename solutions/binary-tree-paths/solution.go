package solution

import "strconv"

// binaryTreePaths walks down the tree, spelling the path as it goes.
//
// Time O(n·h) for height h, which bounds the output; O(h) space besides.
func binaryTreePaths(root *TreeNode) []string {
	var paths []string

	var walk func(node *TreeNode, path []byte)
	walk = func(node *TreeNode, path []byte) {
		if node == nil {
			return // a missing child is not a leaf, so nothing is recorded here
		}
		path = strconv.AppendInt(path, int64(node.Val), 10)
		if node.Left == nil && node.Right == nil {
			paths = append(paths, string(path))
			return
		}
		// No undo: each call has its own length of path.
		path = append(path, "->"...)
		walk(node.Left, path)
		walk(node.Right, path)
	}
	walk(root, nil)
	return paths
}
