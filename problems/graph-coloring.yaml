format: 1
id: graph-coloring
title: Graph colouring
track: constraints
difficulty: medium
order: 390
statement: |
  A graph has the vertices 0 to n-1, and `graph[v]` lists the neighbours of `v`.
  Every edge is listed at both of its ends, and no vertex is its own neighbour.

  Give each vertex a colour from 1 to `k` so that no two neighbours match, and
  return the colours in the order of the vertices. Any such colouring will do;
  return an empty slice if there is none. `k` is at most n.
signature: func colorGraph(graph [][]int, k int) []int
goal: first
compare: any-valid

hints:
  - >-
    Colour one vertex at a time. Which colours may the next one take?
  - >-
    Go through the vertices by number rather than along the edges, so that you
    miss no part of a graph that falls into pieces.
  - >-
    The first colour that fits may doom a later vertex, so be ready to try the
    others. Clear a vertex's colour on the way back, or it goes on forbidding
    that colour to its neighbours.
stepup: >-
  Colour next the vertex whose neighbours show the most colours, and try only
  one of the colours not yet in use.
complexity:
  time: O(n * k^n)
  space: O(n)
  why: >-
    Each of n vertices may take any of k colours, and each try looks at up to n
    neighbours.
  calls: 2*pow(k, len(graph)) + len(graph)
followups:
  - ask: What if k is 2?
    answer: >-
      One colour forces all its neighbours, so a single traversal decides it in
      O(vertices + edges). From k = 3 it is NP-complete.
  - ask: How do you find the fewest colours?
    answer: Try k = 1, 2 and so on. The largest degree plus one is always enough.

path:
  about: the colours of the first vertices; 0 means none yet
  state: colors := make([]int, len(graph))
  params: vertex int
  start: 0
  show: colors[:vertex]

choices:
  about: the colours that no neighbour of the next vertex has
  each: color := 1; color <= k; color++
  skip:
    - when: |
        slices.ContainsFunc(graph[vertex], func(w int) bool { return colors[w] == color })
      why: a neighbour has this colour
  choose: colors[vertex] = color
  next: vertex + 1
  undo: colors[vertex] = 0

end:
  about: every vertex has a colour
  when: vertex == len(graph)
  answer: slices.Clone(colors)

scene:
  as: graph
  of: graph
  tries: vertex
  puts: color

helpers: |
  // undirected reports whether every edge joins two different vertices and is listed at both.
  func undirected(graph [][]int) bool {
      for v, neighbours := range graph {
          for _, w := range neighbours {
              if w == v || w >= len(graph) || !slices.Contains(graph[w], v) {
                  return false
              }
          }
      }
      return true
  }

  // join adds the edge between v and w, unless it is a loop or is there already.
  func join(graph [][]int, v, w int) {
      if v != w && !slices.Contains(graph[v], w) {
          graph[v], graph[w] = append(graph[v], w), append(graph[w], v)
      }
  }

valid: |
  if len(got) != len(graph) {
      return fmt.Errorf("the answer has length %d, but the graph's size is %d", len(got), len(graph))
  }
  for v, color := range got {
      if color < 1 || color > k {
          return fmt.Errorf("vertex %d has colour %d, which is not from 1 to %d", v, color, k)
      }
      for _, w := range graph[v] {
          if got[w] == color {
              return fmt.Errorf("the neighbours %d and %d both have colour %d", v, w, color)
          }
      }
  }
  return nil

inputs:
  graph: {len: [1, 16], item: {len: [0, 15], values: [0, 15], distinct: true}}
  k: {values: [1, 16]}
where: undirected(graph) && k <= len(graph)
draw:
  - {graph: {len: [1, 6]}, k: {values: [1, 3]}}
  - {graph: {len: [5, 16]}, k: {values: [2, 3]}}
  - {graph: {len: [7, 14]}, k: {values: 3}}
  - {graph: {len: [6, 10]}, k: {values: [4, 5]}}

# Hide a colouring and join only vertices that differ in it. Half of the time it has a colour too many.
build: |
  n := len(graph)
  k = min(k, n)
  graph = make([][]int, n)
  hidden, used := rng.Perm(n), k+rng.IntN(2)
  for range n * k * (1 + rng.IntN(k+1)) / 2 {
      if v, w := rng.IntN(n), rng.IntN(n); hidden[v]%used != hidden[w]%used {
          join(graph, v, w)
      }
  }

examples:
  - args: {graph: [[1, 2], [0, 2], [0, 1, 3], [2]], k: 3}
    want: [1, 2, 3, 1]
  - args: {graph: [[1, 2], [0, 2], [0, 1, 3], [2]], k: 2}
    want: []

cases:
  - {graph: [[]], k: 1}
  - {graph: [[], [], []], k: 1}
  - {graph: [[1], [0]], k: 1}
  # Taking the first colour that fits fails here.
  - {graph: [[2], [3], [0, 3], [1, 2]], k: 2}
  # The edges lie out of reach of vertex 0.
  - {graph: [[], [2], [1]], k: 2}
  - {graph: [[], [2, 3], [1, 3], [1, 2]], k: 2}
  # The queen graph of a 4 by 4 board needs five colours.
  - graph: &queen
      - [1, 2, 3, 4, 5, 8, 10, 12, 15]
      - [0, 2, 3, 4, 5, 6, 9, 11, 13]
      - [0, 1, 3, 5, 6, 7, 8, 10, 14]
      - [0, 1, 2, 6, 7, 9, 11, 12, 15]
      - [0, 1, 5, 6, 7, 8, 9, 12, 14]
      - [0, 1, 2, 4, 6, 7, 8, 9, 10, 13, 15]
      - [1, 2, 3, 4, 5, 7, 9, 10, 11, 12, 14]
      - [2, 3, 4, 5, 6, 10, 11, 13, 15]
      - [0, 2, 4, 5, 9, 10, 11, 12, 13]
      - [1, 3, 4, 5, 6, 8, 10, 11, 12, 13, 14]
      - [0, 2, 5, 6, 7, 8, 9, 11, 13, 14, 15]
      - [1, 3, 6, 7, 8, 9, 10, 14, 15]
      - [0, 3, 4, 6, 8, 9, 13, 14, 15]
      - [1, 5, 7, 8, 9, 10, 12, 14, 15]
      - [2, 4, 6, 9, 10, 11, 12, 13, 15]
      - [0, 3, 5, 7, 10, 11, 12, 13, 14]
    k: 4
  - {graph: *queen, k: 5}
  - {graph: *queen, k: 16}
  # The complete graph needs a colour for each vertex.
  - graph:
      - [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15]
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]
    k: 16
  # Every other vertex shares one colour, so the next new colour is far above that of the vertex before.
  - graph: [[1, 3, 5, 7], [0, 2, 3, 4, 5, 6, 7], [1, 3, 5, 7], [0, 1, 2, 4, 5, 6, 7], [1, 3, 5, 7],
      [0, 1, 2, 3, 4, 6, 7], [1, 3, 5, 7], [0, 1, 2, 3, 4, 5, 6]]
    k: 5
  - graph: [[1, 3, 5, 7, 9, 11], [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], [1, 3, 5, 7, 9, 11],
      [0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11], [1, 3, 5, 7, 9, 11], [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11],
      [1, 3, 5, 7, 9, 11], [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11], [1, 3, 5, 7, 9, 11],
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11], [1, 3, 5, 7, 9, 11], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]
    k: 7
  # Colouring the most constrained vertex first still has to go back, and to try every free colour.
  - graph: [[4, 5, 10, 13], [5, 10, 11], [5, 8, 11, 13], [8, 10], [0, 6, 7, 8, 9, 10, 12, 14],
      [0, 1, 2, 6, 7, 9, 12, 13], [4, 5, 10, 13], [4, 5, 10, 13], [2, 3, 4, 9, 13, 14], [4, 5, 8, 13],
      [0, 1, 3, 4, 6, 7], [1, 2, 12, 13], [4, 5, 11], [0, 2, 5, 6, 7, 8, 9, 11], [4, 8]]
    k: 3
  - graph: [[1, 4, 14], [0, 3, 7, 9, 13, 15], [3, 8, 11, 13, 15], [1, 2, 6, 8, 13, 14], [0, 10, 11], [7, 13],
      [3, 7, 9, 10, 12, 15], [1, 5, 6, 8, 11], [2, 3, 7, 10, 12, 14], [1, 6, 14], [4, 6, 8, 11],
      [2, 4, 7, 10, 12, 14], [6, 8, 11], [1, 2, 3, 5], [0, 3, 8, 9, 11], [1, 2, 6]]
    k: 3
  - graph: [[3, 7, 8, 10, 11, 12], [4, 5, 6, 7, 9, 13], [3, 4, 6, 10, 11, 12], [0, 2, 5, 6, 7, 9, 11, 12, 14],
      [1, 2, 5, 10, 11, 13, 14], [1, 3, 4, 9, 10, 11, 12], [1, 2, 3, 7, 12, 13], [0, 1, 3, 6, 9, 10, 12, 13],
      [0, 10, 13], [1, 3, 5, 7, 11, 12], [0, 2, 4, 5, 7, 8, 13], [0, 2, 3, 4, 5, 9], [0, 2, 3, 5, 6, 7, 9, 13],
      [1, 4, 6, 7, 8, 10, 12], [3, 4]]
    k: 4
  - graph: [[11, 12, 13], [4, 9, 11, 12], [3, 4, 8, 9], [2, 7, 9], [1, 2, 5, 12], [4, 12], [11], [3, 8, 10, 12],
      [2, 7, 10, 11], [1, 2, 3, 13], [7, 8, 11], [0, 1, 6, 8, 10, 13], [0, 1, 4, 5, 7], [0, 9, 11]]
    k: 3
  - graph: [[1, 2, 4, 6, 7, 9, 12, 13, 14], [0, 2, 5, 7, 8, 9, 13], [0, 1, 3, 4, 9, 11, 12, 14],
      [2, 4, 5, 9, 12, 13, 14], [0, 2, 3, 5, 8, 10, 11, 13, 14], [1, 3, 4, 6, 7, 10, 11, 12, 13],
      [0, 5, 7, 10, 11, 12, 14], [0, 1, 5, 6, 8, 9, 13], [1, 4, 7, 9, 11, 12, 13, 14], [0, 1, 2, 3, 7, 8, 10, 11],
      [4, 5, 6, 9, 11, 12, 14], [2, 4, 5, 6, 8, 9, 10, 12, 13, 14], [0, 2, 3, 5, 6, 8, 10, 11, 13, 14],
      [0, 1, 3, 4, 5, 7, 8, 11, 12, 14], [0, 2, 3, 4, 6, 8, 10, 11, 12, 13]]
    k: 5
  # With no edges, a search that goes on after its first colouring meets billions.
  - {graph: [[], [], [], [], [], [], [], [], [], [], [], [], [], [], [], []], k: 16}
