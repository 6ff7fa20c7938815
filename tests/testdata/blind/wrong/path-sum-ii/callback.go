package solution

func eachLeaf(n *TreeNode, trail []int, sum int, visit func([]int, int)) {
	if n == nil {
		return
	}
	trail = append(trail, n.Val)
	sum += n.Val
	if n.Left == nil && n.Right == nil {
		visit(trail, sum)
		return
	}
	eachLeaf(n.Left, trail, sum, visit)
	eachLeaf(n.Right, trail, sum, visit)
}

func pathSum(root *TreeNode, targetSum int) [][]int {
	res := [][]int{}
	eachLeaf(root, nil, 0, func(p []int, s int) {
		if s == targetSum {
			res = append(res, p)
		}
	})
	return res
}
