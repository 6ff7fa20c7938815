package solution

func pathSum(root *TreeNode, targetSum int) (paths [][]int) {
	var vals []int
	var visit func(*TreeNode, int)
	visit = func(n *TreeNode, sum int) {
		if n == nil {
			return
		}
		vals = append(vals, n.Val)
		defer func() { vals = vals[:len(vals)-1] }()
		if sum += n.Val; sum == targetSum {
			paths = append(paths, append([]int(nil), vals...))
		}
		visit(n.Left, sum)
		visit(n.Right, sum)
	}
	visit(root, 0)
	return
}
