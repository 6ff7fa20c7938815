package solution

type walker struct {
	path []int
	res  [][]int
}

func (w *walker) walk(n *TreeNode, left int) {
	if n == nil {
		return
	}
	w.path = append(w.path, n.Val)
	left -= n.Val
	if n.Left == nil && n.Right == nil && left == 0 {
		w.res = append(w.res, append([]int(nil), w.path...))
		return
	}
	w.walk(n.Left, left)
	w.walk(n.Right, left)
	w.path = w.path[:len(w.path)-1]
}

func pathSum(root *TreeNode, targetSum int) [][]int {
	var w walker
	w.walk(root, targetSum)
	return w.res
}
