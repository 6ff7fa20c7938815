format: 1
id: hamiltonian-cycle
title: Hamiltonian cycle
track: tours
difficulty: medium
order: 480
statement: |
  A graph has the vertices 0 to n-1, and `graph[v]` lists the neighbours of `v`.
  Every edge is listed at both of its ends, and no vertex is its own neighbour.

  Find a round trip along the edges that visits every vertex once. Return its n
  vertices in order, starting with 0 and without repeating 0 at the end. Any such
  trip will do; return an empty slice if there is none.
signature: func hamiltonianCycle(graph [][]int) []int
goal: first
compare: any-valid

hints:
  - >-
    A round trip passes every vertex, so one starting point is enough. Where may
    a path go next?
  - >-
    Extend the path to a neighbour of its last vertex that is not on it yet. On
    the way back, free that vertex: another path may need it later.
  - >-
    A path through every vertex is not yet a cycle. Check that an edge leads back
    to 0, and if none does, keep searching instead of giving up.
stepup: >-
  Keep the visited vertices in a bitmask, and remember each set and last vertex
  that led nowhere.
complexity:
  time: O(n!)
  space: O(n)
  why: >-
    With the start fixed, the other vertices have (n-1)! orders, and each call
    looks at up to n neighbours.
  calls: 3 * fact(len(graph)-1)
followups:
  - ask: Can you beat the factorial?
    answer: >-
      Only the set of visited vertices and the last one matter. Remembering
      those gives O(n^2 * 2^n).
  - ask: What if every edge must be used once, instead of every vertex?
    answer: >-
      That is an Euler circuit. It exists if the edges are connected and every
      degree is even, and takes linear time to find.

path:
  about: the vertices visited so far, from 0 on
  state: |
    path := []int{0}
    visited := make([]bool, len(graph))
    visited[0] = true
  params: last int
  start: 0

choices:
  about: the neighbours of the last vertex that are not on the path
  each: _, vertex := range graph[last]
  skip:
    - when: visited[vertex]
      why: this vertex is already on the path
  choose: |
    visited[vertex] = true
    path = append(path, vertex)
  next: vertex
  undo: |
    path = path[:len(path)-1]
    visited[vertex] = false

end:
  about: the path holds every vertex, and an edge leads back to 0
  when: len(path) == len(graph) && slices.Contains(graph[last], 0)
  answer: slices.Clone(path)

scene:
  as: graph
  of: graph
  at: last
  tries: vertex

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
      return fmt.Errorf("the answer has length %d, but the graph has %d vertices", len(got), len(graph))
  }
  if got[0] != 0 {
      return fmt.Errorf("the trip starts at %d, not at 0", got[0])
  }
  for i, v := range got {
      if slices.Contains(got[:i], v) {
          return fmt.Errorf("the trip visits %d twice", v)
      }
      // The step before this one has shown that v is a vertex.
      if w := got[(i+1)%len(got)]; !slices.Contains(graph[v], w) {
          return fmt.Errorf("no edge leads from %d to %d", v, w)
      }
  }
  return nil

inputs:
  graph: {len: [3, 16], item: {len: [0, 15], values: [0, 15], distinct: true}}
where: undirected(graph)
draw:
  - graph: {len: [3, 7]}
  - graph: {len: [6, 16]}

# Hide a path through every vertex among a few other edges, and close it a third of the time.
build: |
  n := len(graph)
  graph = make([][]int, n)
  order := rng.Perm(n)
  for i := range n - 1 {
      join(graph, order[i], order[i+1])
  }
  if rng.IntN(3) == 0 {
      join(graph, order[0], order[n-1])
  }
  for range rng.IntN(n + 5) {
      join(graph, rng.IntN(n), rng.IntN(n))
  }
  for _, list := range graph {
      rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
  }

examples:
  - args: {graph: [[2, 3], [2, 3], [0, 1, 3], [0, 1, 2]]}
    want: [0, 2, 1, 3]
  - args: {graph: [[1], [0, 2], [1]]}
    want: []

cases:
  - graph: [[], [], []]
  - graph: [[1, 2], [0, 2], [0, 1]]
  # The first path through every vertex does not close, but a later one does.
  - graph: [[1, 2], [0, 2, 3], [0, 1, 3], [1, 2]]
  # Two triangles, apart and then sharing a vertex.
  - graph: [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4]]
  - graph: [[1, 2], [0, 2], [0, 1, 3, 4], [2, 4], [2, 3]]
  # The Petersen graph has paths through every vertex, but no such cycle.
  - graph: [[1, 4, 5], [0, 2, 6], [1, 3, 7], [2, 4, 8], [0, 3, 9], [0, 7, 8], [1, 8, 9], [2, 5, 9], [3, 5, 6], [4, 6, 7]]
  # A wheel, whose hub has as many neighbours as a vertex can.
  - graph:
      - [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [0, 2, 15]
      - [0, 1, 3]
      - [0, 2, 4]
      - [0, 3, 5]
      - [0, 4, 6]
      - [0, 5, 7]
      - [0, 6, 8]
      - [0, 7, 9]
      - [0, 8, 10]
      - [0, 9, 11]
      - [0, 10, 12]
      - [0, 11, 13]
      - [0, 12, 14]
      - [0, 13, 15]
      - [0, 1, 14]
  # A 4 by 4 grid has a cycle.
  - graph:
      - [1, 4]
      - [0, 2, 5]
      - [1, 3, 6]
      - [2, 7]
      - [0, 5, 8]
      - [1, 4, 6, 9]
      - [2, 5, 7, 10]
      - [3, 6, 11]
      - [4, 9, 12]
      - [5, 8, 10, 13]
      - [6, 9, 11, 14]
      - [7, 10, 15]
      - [8, 13]
      - [9, 12, 14]
      - [10, 13, 15]
      - [11, 14]
  # A 3 by 5 grid has none.
  - graph:
      - [1, 5]
      - [0, 2, 6]
      - [1, 3, 7]
      - [2, 4, 8]
      - [3, 9]
      - [0, 6, 10]
      - [1, 5, 7, 11]
      - [2, 6, 8, 12]
      - [3, 7, 9, 13]
      - [4, 8, 14]
      - [5, 11]
      - [6, 10, 12]
      - [7, 11, 13]
      - [8, 12, 14]
      - [9, 13]
  # The cycle is lost if the last of 16 vertices is mixed up with another in a key.
  - graph: [[1, 5, 9, 11], [0, 2, 3, 7, 9, 10, 12, 14], [1, 3, 4, 6, 7, 9, 12], [1, 2, 5, 6, 8, 9, 11, 12],
      [2, 5, 10, 12, 13, 14], [0, 3, 4, 6, 10, 12, 13], [2, 3, 5, 7, 9, 12, 14, 15], [1, 2, 6, 8, 11, 12, 15],
      [3, 7, 9, 10, 11, 15], [0, 1, 2, 3, 6, 8, 11], [1, 4, 5, 8, 11, 12], [0, 3, 7, 8, 9, 10, 12],
      [1, 2, 3, 4, 5, 6, 7, 10, 11, 15], [4, 5], [1, 4, 6], [6, 7, 8, 12]]
  # The two neighbours with the fewest ways on both lead nowhere.
  - graph: [[2, 5, 14, 15], [4, 6, 7, 8, 13, 15], [0, 4, 6, 11, 12, 13, 15], [4, 5, 9, 10, 12, 14, 15],
      [1, 2, 3, 5, 8, 13], [0, 3, 4, 7, 8, 9, 13, 14], [1, 2, 10, 15], [1, 5], [1, 4, 5, 11], [3, 5], [3, 6, 13],
      [2, 8], [2, 3, 15], [1, 2, 4, 5, 10, 15], [0, 3, 5], [0, 1, 2, 3, 6, 12, 13]]
  # A key that runs the last vertex and the mask together goes wrong, in either order.
  - graph: [[2, 3, 5], [3, 5, 12], [0, 12], [0, 1, 7], [10, 11], [0, 1], [7, 8, 11], [3, 6, 10], [6, 9], [8, 13], [4, 7], [4, 6],
      [1, 2, 13], [9, 12]]
  - graph: [[3, 11], [4, 13, 14], [7, 9], [0, 11, 12], [1, 14], [8, 10], [12, 14], [2, 10], [5, 11], [2, 13], [5, 7], [0, 3, 8],
      [3, 6, 14], [1, 9], [1, 4, 6, 12]]
  # Every vertex is joined to every other: a search that goes on after its first cycle meets billions.
  - graph: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
      [0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], [0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
      [0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13], [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13],
      [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13], [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13],
      [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13], [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13],
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13],
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]]
  # A memo of dead ends loses the cycle if a part of its key is wrong, in the lookup or in the store.
  - {graph: [[3, 1, 2], [3, 0], [3, 0], [0, 2, 1]]}
  - {graph: [[7, 2, 3], [4, 6, 5], [4, 0], [0, 4, 7], [2, 7, 1, 3], [1, 6, 7], [1, 5], [4, 0, 5, 3]]}
  - {graph: [[1, 2, 3], [2, 0, 3], [1, 0], [1, 0]]}
  - {graph: [[2, 1, 3], [2, 3, 0], [1, 0], [1, 0]]}
  - {graph: [[2, 4, 1], [0, 2], [0, 3, 1], [2, 4], [3, 0]]}
  - {graph: [[1, 5, 2], [0, 3, 2], [4, 0, 1], [4, 1], [2, 3, 5], [0, 4]]}
  - {graph: [[3, 2, 1], [3, 0], [5, 0, 3], [1, 4, 2, 0], [5, 3], [4, 2]]}
  - {graph: [[6, 2, 3, 5], [4, 6], [3, 6, 0, 4], [0, 2], [2, 5, 1], [0, 4], [0, 2, 1]]}
  - {graph: [[4, 3, 2, 6], [5, 3], [0, 3, 4, 5], [1, 5, 0, 2, 6], [0, 7, 2], [1, 6, 7, 3, 2], [0, 5, 3], [5, 4]]}
  - {graph: [[3, 4, 1], [2, 0, 6, 8], [7, 1, 8], [0, 4, 7, 8], [5, 3, 0], [4, 7], [7, 1], [5, 3, 2, 6], [3, 2, 1]]}
  - {graph: [[5, 9, 4, 3], [7, 6], [8, 4, 3, 6], [5, 8, 0, 2], [2, 0], [3, 0, 9, 7], [2, 7, 1], [8, 1, 6, 5],
      [3, 7, 2], [5, 0]]}
  - {graph: [[8, 7, 6], [4, 3], [7, 8, 3], [8, 6, 2, 1], [7, 1, 5, 6], [4, 6], [5, 0, 3, 4], [4, 0, 2], [2, 3, 0]]}
  - {graph: [[4, 8, 2], [6, 3], [5, 6, 3, 7, 0], [2, 7, 5, 1], [7, 0, 6], [8, 2, 3], [1, 8, 4, 2], [8, 4, 3, 2],
      [6, 5, 7, 0]]}
  - {graph: [[4, 2, 1], [0, 12, 5], [12, 0], [5, 7, 11, 12], [13, 0, 9], [3, 1], [10, 7], [3, 6, 8, 11], [9, 7, 12],
      [4, 8], [6, 13, 11], [7, 10, 3], [8, 2, 1, 3, 13], [4, 10, 12]]}
