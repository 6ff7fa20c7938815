format: 1
id: leaf
title: Any leaf
statement: Return a list that holds the value of any one leaf.
signature: func leaf(root *TreeNode) []int
goal: first
compare: any-valid
path:
  about: the node reached
  params: node *TreeNode
  start: root
choices:
  about: the node's children
  each: _, child := range []*TreeNode{node.Left, node.Right}
  skip:
    - when: child == nil
      why: there is no child on this side
  next: child
end:
  about: the node is a leaf
  when: node.Left == nil && node.Right == nil
  answer: '[]int{node.Val}'
valid: |
  for queue := []*TreeNode{root}; len(queue) > 0; queue = queue[1:] {
      if node := queue[0]; node != nil {
          if node.Left == nil && node.Right == nil && node.Val == got[0] {
              return nil
          }
          queue = append(queue, node.Left, node.Right)
      }
  }
  return errors.New("no leaf has that value")
examples:
  - args: {root: [1, 2, 3]}
    want: [2]
