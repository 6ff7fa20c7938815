package solution

import "strconv"

func binaryTreePaths(root *TreeNode) []string {
	return gather(root, "", nil)
}

func gather(n *TreeNode, prefix string, paths []string) []string {
	prefix += strconv.Itoa(n.Val)
	if n.Left == nil && n.Right == nil {
		return append(paths, prefix)
	}
	if n.Left != nil {
		paths := gather(n.Left, prefix+"->", paths)
		if n.Right == nil {
			return paths
		}
	}
	if n.Right != nil {
		paths = gather(n.Right, prefix+"->", paths)
	}
	return paths
}
