package solution

func pathSum(root *TreeNode, targetSum int) (all [][]int) {
	var walk func(node *TreeNode, left int, path []int)
	walk = func(node *TreeNode, left int, path []int) {
		if node == nil {
			return
		}
		path, left = append(path, node.Val), left-node.Val
		if node.Left == nil && node.Right == nil && left == 0 {
			all = append(all, append([]int{}, path...))
		}
		walk(node.Left, left, path)
		walk(node.Right, left, path)
	}
	walk(root, targetSum, nil)
	return all
}
