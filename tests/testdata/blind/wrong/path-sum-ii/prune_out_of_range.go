package solution

import "slices"

func pathSum(root *TreeNode, targetSum int) [][]int {
	var res [][]int
	var path []int
	var dfs func(n *TreeNode, sum int)
	dfs = func(n *TreeNode, sum int) {
		if n == nil {
			return
		}
		sum += n.Val
		// the target is at most 1000 either way
		if sum > 1000 || sum < -1000 {
			return
		}
		path = append(path, n.Val)
		if n.Left == nil && n.Right == nil && sum == targetSum {
			res = append(res, slices.Clone(path))
		}
		dfs(n.Left, sum)
		dfs(n.Right, sum)
		path = path[:len(path)-1]
	}
	dfs(root, 0)
	return res
}
