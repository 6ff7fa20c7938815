package solution

import (
	"strconv"
	"strings"
)

func binaryTreePaths(root *TreeNode) []string {
	var out, parts []string
	var down func(*TreeNode)
	down = func(n *TreeNode) {
		if n == nil {
			return
		}
		parts = append(parts, strconv.Itoa(n.Val))
		if n.Left == nil && n.Right == nil {
			out = append(out, strings.Join(parts, "->"))
			return
		}
		down(n.Left)
		down(n.Right)
		parts = parts[:len(parts)-1]
	}
	down(root)
	return out
}
