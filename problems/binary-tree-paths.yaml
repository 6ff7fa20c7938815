format: 1
id: binary-tree-paths
title: Root-to-leaf paths
track: paths
difficulty: easy
leetcode: 257
order: 10
lists: [basics]
statement: |
  Return one string for each leaf of the tree: the values from the root down to
  that leaf, joined by `->`. A leaf is a node with no children. Two leaves give
  two strings, even if they read the same.
signature: func binaryTreePaths(root *TreeNode) []string
goal: all
compare: any-order

hints:
  - >-
    Walk down from the root and carry along the values seen so far. At which
    nodes is there something to write down?
  - >-
    Add a node's value on the way down and take it off on the way back, so that
    the right subtree sees nothing of the left one. Passing the path down as an
    argument does that for you.
  - >-
    Record at a node whose children are both nil, not at nil itself. Recording
    at nil reports each leaf twice, and ends a path at a node with one child.
complexity:
  time: O(n * h)
  space: O(h)
  why: >-
    Each of the n nodes is visited once, and each leaf writes out a path of up
    to h values, where h is the height.
  calls: 2*nodes(root) + 1
followups:
  - ask: Can you do it without recursion?
    answer: >-
      Keep a stack of nodes with their depths, and cut the path back to that
      depth when you pop one.
  - ask: Why not pass a growing string down?
    answer: >-
      It needs no undo, but is copied at every node, and the stack then holds
      O(h^2) characters.

path:
  about: the values from the root down to the current node, as text
  state: var path []string
  params: node *TreeNode
  start: root

node:
  skip:
    - when: node == nil
      why: there is no node here
  take: path = append(path, strconv.Itoa(node.Val))
  undo: path = path[:len(path)-1]

choices:
  about: the left child and the right child
  each: _, child := range []*TreeNode{node.Left, node.Right}
  next: child

end:
  about: the node is a leaf, with no child on either side
  accept: node.Left == nil && node.Right == nil
  answer: strings.Join(path, "->")

scene:
  as: tree
  of: root
  at: node

inputs:
  root: {nodes: [1, 100], values: [-100, 100]}

draw:
  - root: {nodes: [1, 12], values: [0, 9]}
  # Few values, so that different paths read the same.
  - root: {nodes: [1, 20], values: [-1, 1]}
  - root: {nodes: [1, 100]}

examples:
  - args: {root: [8, 3, 6, null, null, -2, 14]}
    want: ["8->3", "8->6->-2", "8->6->14"]
  - args: {root: [4, null, 7]}
    want: ["4->7"]

cases:
  - {root: [0]}
  - {root: [-100]}
  - {root: [5, 100]}
  - {root: [2, 2, 2]}
  - {root: [1, 2, null, 3, null, 4, null, 5, null, 6, null, 7, 8, 9, 10, 11, 12]}
  # Two subtrees that read alike with nothing between their values.
  - {root: [0, 1, 12, 23, null, 3]}
  # The longest path, the most branches left open at once, and the most leaves.
  - root: [-100, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100,
      null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100, null, -100]
  - root: [1, 1, 2, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2,
      null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2,
      null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2,
      null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2,
      null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2, null, null, 1, 2,
      null, null, 1, 2, null, null, 1, 2]
  - root: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  # A tree that branches only below depth 64, where a number for each position overflows.
  - root: [1, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1,
      null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1,
      null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1,
      null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1,
      null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1,
      null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 2, 3, 4, 5, 6,
      7, 8, 9, 10, 11, 12, 13, 14, 15]
