format: 1
id: node-nth
title: The k-th branch
statement: Return the values from the root to the k-th leaf from the left, or none.
signature: func branch(root *TreeNode, k int) []int
goal: first
path: {about: the values so far, state: "var path []int", params: node *TreeNode, start: root}
node:
  skip: {when: node == nil}
  take: path = append(path, node.Val)
  undo: path = slices.Delete(path, len(path)-1, len(path)) # which also clears the value
choices:
  about: the children
  each: _, child := range []*TreeNode{node.Left, node.Right}
  next: child
end:
  about: a leaf
  when: node.Left == nil && node.Right == nil
  answer: path
  nth: k
inputs:
  root: {nodes: [0, 9], values: [0, 9]}
  k: {values: [1, 4]}
examples:
  - {args: {root: [1, 2, 3, 4, 5], k: 2}, want: [1, 2, 5]}
  - {args: {root: [1, 2, 3, 4, 5], k: 3}, want: [1, 3]}
  - {args: {root: [1, 2, 3], k: 3}, want: []}
