format: 1
id: all-paths-from-source-to-target
title: All paths through a graph
track: paths
difficulty: medium
leetcode: 797
order: 30
statement: |
  A directed graph has the nodes 0 to n-1, and `graph[i]` lists the nodes that
  an edge leads to from node i. It has no cycles, and no edge is listed twice.
  An edge may lead to a lower number as well as to a higher one.

  Return every path from node 0 to node n-1, each as the list of its nodes from
  first to last.
signature: func allPathsSourceTarget(graph [][]int) [][]int
goal: all
compare: any-order

hints:
  - >-
    Stand on node 0 and try each edge in turn. What do you need to remember
    about the way you came?
  - >-
    Keep the nodes walked so far in one slice, starting with 0. Add a node
    before you follow its edges, remove it afterwards, and record copies.
  - >-
    Use no visited set: there are no cycles, and paths may share a node. Record
    at node n-1, even if edges leave it, and not at any other dead end.
complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    A path through n nodes without cycles is fixed by which nodes it holds, so
    there are up to 2^(n-2), each copied in O(n).
  calls: pow(2, len(graph)-1)
followups:
  - ask: What if you need only the number of paths?
    answer: >-
      Remember the count from each node. Every edge is then followed once:
      O(nodes + edges).
  - ask: What if the graph may have cycles?
    answer: >-
      Mark the nodes of the current path and unmark them on the way back, so
      that only simple paths are listed.

path:
  about: the nodes walked so far, starting with node 0
  state: |
    path := []int{0}
  params: node int
  start: 0

choices:
  about: every edge that leaves the current node; with no cycles, none leads back onto the path
  each: _, neighbor := range graph[node]
  choose: |
    path = append(path, neighbor)
  next: neighbor
  undo: |
    path = path[:len(path)-1]

end:
  about: the path has reached the last node
  when: node == len(graph)-1
  answer: slices.Clone(path)

scene:
  as: graph
  of: graph
  at: node

helpers: |
  // acyclic reports whether every edge leads to a node of the graph and none closes a cycle.
  func acyclic(graph [][]int) bool {
      settled := make([]bool, len(graph))
      unsettled := func(node int) bool { return node >= len(graph) || !settled[node] }
      for range graph {
          for node, edges := range graph {
              settled[node] = !slices.ContainsFunc(edges, unsettled)
          }
      }
      return !slices.Contains(settled, false)
  }

inputs:
  graph: {len: [2, 15], item: {len: [0, 14], values: [0, 14], distinct: true}}
where: acyclic(graph)

draw:
  - graph: {len: [2, 7], item: {len: 0}}
  - graph: {len: [5, 12], item: {len: 0}}

# Edges run forward in a shuffled order of the nodes. Mostly the source comes first in it; half the
# time the target comes last. Some graphs are one long chain with a rare short cut.
build: |
  n := len(graph)
  order := rng.Perm(n)
  place := func(node, at int) {
      i := slices.Index(order, node)
      order[i], order[at] = order[at], order[i]
  }
  if rng.IntN(6) > 0 {
      place(0, 0)
  }
  if rng.IntN(2) > 0 {
      place(n-1, n-1)
  }
  density, chain := 35+rng.IntN(60), rng.IntN(5) == 0
  if chain {
      density = 3
  }
  graph = make([][]int, n)
  for i, from := range order {
      for _, j := range rng.Perm(n) {
          if j > i && rng.IntN(100) < density || chain && j == i+1 {
              graph[from] = append(graph[from], order[j])
          }
      }
  }

examples:
  - args: {graph: [[2, 3], [4], [1], [1, 4], []]}
    want: [[0, 2, 1, 4], [0, 3, 1, 4], [0, 3, 4]]
  - args: {graph: [[1, 3], [], [], [2]]}
    want: [[0, 3]]
  - args: {graph: [[1], [], [1]]}
    want: []

cases:
  - {graph: [[1], []]}
  - {graph: [[], []]}
  - {graph: [[], [0]]}
  - {graph: [[2], [], [1]]}
  # Every edge that 15 nodes can have: 8,192 paths.
  - graph:
      - [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
      - [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
      - [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
      - [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
      - [5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
      - [6, 7, 8, 9, 10, 11, 12, 13, 14]
      - [7, 8, 9, 10, 11, 12, 13, 14]
      - [8, 9, 10, 11, 12, 13, 14]
      - [9, 10, 11, 12, 13, 14]
      - [10, 11, 12, 13, 14]
      - [11, 12, 13, 14]
      - [12, 13, 14]
      - [13, 14]
      - [14]
      - []
  # One path through every node, mostly against the order of their numbers.
  - {graph: [[7], [8], [9], [2], [1], [3], [4], [6], [5], []]}
  # Two paths read alike if their nodes are run together: backwards, and after the length.
  - graph: [[12, 2], [13], [1], [], [], [], [], [], [], [], [], [], [13], []]
  - graph: [[1, 11], [12], [13], [], [], [], [], [], [], [], [], [2], [13], []]
