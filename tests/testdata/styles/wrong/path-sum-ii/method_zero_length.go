package solution

type trail []int

func (t trail) snapshot() []int {
	c := make([]int, 0, len(t))
	_ = copy(c, t)
	return c
}

func pathSum(root *TreeNode, targetSum int) [][]int {
	var ans [][]int
	descend(root, targetSum, trail{}, &ans)
	return ans
}

func descend(n *TreeNode, need int, t trail, ans *[][]int) {
	if n == nil {
		return
	}
	t = append(t, n.Val)
	if n.Left == nil && n.Right == nil && need == n.Val {
		*ans = append(*ans, t.snapshot())
	}
	descend(n.Left, need-n.Val, t, ans)
	descend(n.Right, need-n.Val, t, ans)
}
