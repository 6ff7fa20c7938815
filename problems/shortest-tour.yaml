format: 1
id: shortest-tour
title: Shortest round trip
track: pruning
difficulty: hard
order: 466
statement: |
  Going from city `i` to city `j` costs `dist[i][j]`, which is from 1 to 100 and
  need not equal `dist[j][i]`. Only `dist[i][i]` is 0. A round trip leaves city 0,
  visits every other city once, and comes back to 0.

  Return the cities of any cheapest round trip, in the order visited. Start with
  0, and do not repeat it at the end.
signature: func shortestTour(dist [][]int) []int
goal: min
compare: any-valid

hints:
  - >-
    Always going to the nearest city is not always best. Try every order of the
    other cities, and carry the cost so far.
  - >-
    A full path still has to pay for the road home. Costs only grow, so give up
    a path that already costs as much as the best trip.
  - >-
    When a trip beats the best, keep a copy of the path along with its cost. The
    path itself is overwritten as the search goes on.

complexity:
  time: O(n!)
  space: O(n)
  why: >-
    The n - 1 other cities have (n-1)! orders, and a call looks at n cities. The
    bound cuts most of them, but promises nothing.
  calls: 3 * fact(len(dist)-1)

followups:
  - ask: Is there a better worst case?
    answer: >-
      O(n^2 * 2^n), by Held and Karp's method: remember the least cost for each set
      of visited cities and last city.
  - ask: How could the bound be tighter?
    answer: >-
      Add the cheapest road out of each city that must still be left. Trying near
      cities first also finds a good tour sooner.
  - ask: Why may you fix the first city?
    answer: >-
      A round trip costs the same wherever you enter it. You may not fix its
      direction, unless dist is symmetric.

path:
  about: the cities visited so far, and what the roads between them cost
  state: |
    path := []int{0}
    visited := make([]bool, len(dist))
    visited[0] = true
  params: city, cost int
  start: 0, 0

choices:
  about: the cities not yet visited that could still lead to a cheaper trip
  each: next := range dist
  skip:
    - when: visited[next]
      why: the trip has been to this city
    - bound: cost + dist[city][next]
      why: the path would already cost as much as the best trip
  choose: |
    visited[next] = true
    path = append(path, next)
  next: next, cost + dist[city][next]
  undo: |
    path = path[:len(path)-1]
    visited[next] = false

end:
  about: every city is visited, and the road home completes the trip
  when: len(path) == len(dist)
  answer: slices.Clone(path)
  score: cost + dist[city][0]

scene:
  as: grid
  of: dist
  tries: city, next

valid: |
  if len(got) != len(dist) {
      return fmt.Errorf("the number of cities on the trip is %d, not %d", len(got), len(dist))
  }
  if got[0] != 0 {
      return fmt.Errorf("the trip starts at city %d, not 0", got[0])
  }
  for city := range dist {
      if !slices.Contains(got, city) {
          return fmt.Errorf("the trip leaves out city %d", city)
      }
  }
  costOf := func(trip []int) (cost int) {
      for i, city := range trip {
          cost += dist[city][trip[(i+1)%len(trip)]]
      }
      return cost
  }
  if costOf(got) > costOf(want) {
      return fmt.Errorf("the trip costs %d, and the cheapest costs %d", costOf(got), costOf(want))
  }
  return nil

helpers: |
  // isCostTable reports whether dist is square, with 0 on its diagonal and nowhere else.
  func isCostTable(dist [][]int) bool {
      for i, row := range dist {
          if len(row) != len(dist) || slices.Index(row, 0) != i || slices.Contains(row[i+1:], 0) {
              return false
          }
      }
      return true
  }

inputs:
  dist: {rows: [2, 10], cols: [2, 10], values: [0, 100]}
where: isCostTable(dist)
draw:
  - dist: {rows: [2, 5], cols: 10, values: [1, 3]}
  - dist: {rows: [3, 6], cols: 10, values: [1, 9]}
  - dist: {rows: [4, 7], cols: 10, values: [1, 100]}
  - dist: {rows: [3, 6], cols: 10, values: [90, 100]}

# Cut the drawn rows to a square, and make a quarter of the tables symmetric.
build: |
  n := min(len(dist), len(dist[0]))
  dist = dist[:n]
  symmetric := rng.IntN(4) == 0
  for i := range dist {
      dist[i] = dist[i][:n]
      for j := range n {
          dist[i][j] = max(dist[i][j], 1)
          if symmetric && j < i {
              dist[i][j] = dist[j][i]
          }
      }
      dist[i][i] = 0
  }

examples:
  - args: {dist: [[0, 1, 2], [3, 0, 1], [9, 2, 0]]}
    want: [0, 2, 1]
  - args: {dist: [[0, 5, 1, 5], [5, 0, 5, 1], [5, 1, 0, 5], [1, 5, 5, 0]]}
    want: [0, 2, 1, 3]

cases:
  - {dist: [[0, 100], [100, 0]]}
  - dist:
      - [0, 18, 73, 98, 9, 33, 16, 64, 98, 58]
      - [61, 0, 84, 49, 27, 13, 63, 4, 50, 56]
      - [78, 98, 0, 99, 1, 90, 58, 35, 93, 30]
      - [76, 14, 41, 0, 4, 3, 4, 84, 70, 2]
      - [49, 88, 28, 55, 0, 93, 4, 68, 29, 98]
      - [57, 64, 71, 30, 45, 0, 30, 87, 29, 98]
      - [59, 38, 3, 54, 72, 83, 0, 13, 24, 81]
      - [93, 38, 16, 96, 43, 93, 92, 0, 65, 55]
      - [65, 86, 25, 39, 37, 76, 64, 65, 0, 51]
      - [76, 5, 62, 32, 96, 52, 54, 86, 23, 0]
  # The dearest tour that there can be.
  - dist: [[0, 100, 100, 100, 100, 100, 100, 100, 100, 100], [100, 0, 100, 100, 100, 100, 100, 100, 100, 100],
      [100, 100, 0, 100, 100, 100, 100, 100, 100, 100], [100, 100, 100, 0, 100, 100, 100, 100, 100, 100],
      [100, 100, 100, 100, 0, 100, 100, 100, 100, 100], [100, 100, 100, 100, 100, 0, 100, 100, 100, 100],
      [100, 100, 100, 100, 100, 100, 0, 100, 100, 100], [100, 100, 100, 100, 100, 100, 100, 0, 100, 100],
      [100, 100, 100, 100, 100, 100, 100, 100, 0, 100], [100, 100, 100, 100, 100, 100, 100, 100, 100, 0]]
  # The best tour is lost if the last of ten cities is mixed up with another in a key.
  - dist: [[0, 5, 42, 79, 84, 73, 81, 32, 89, 83], [94, 0, 32, 28, 33, 29, 3, 49, 70, 39],
      [83, 28, 0, 58, 61, 63, 93, 15, 34, 87], [73, 76, 99, 0, 82, 25, 35, 63, 100, 39],
      [34, 87, 23, 15, 0, 12, 97, 91, 14, 83], [62, 8, 1, 41, 58, 0, 4, 38, 70, 8],
      [5, 77, 86, 56, 98, 34, 0, 74, 10, 50], [11, 1, 52, 43, 4, 25, 18, 0, 47, 94],
      [27, 59, 19, 5, 16, 48, 82, 10, 0, 81], [66, 22, 38, 31, 86, 78, 75, 22, 87, 0]]
  # The best tour opens with the furthest city.
  - dist: [[0, 1, 1, 1, 1, 1, 1, 2, 1], [1, 0, 1, 1, 1, 1, 1, 3, 1], [1, 1, 0, 1, 1, 1, 1, 3, 1],
      [1, 1, 1, 0, 1, 1, 1, 3, 1], [1, 1, 1, 1, 0, 1, 1, 3, 1], [1, 1, 1, 1, 1, 0, 1, 3, 1],
      [1, 1, 1, 1, 1, 1, 0, 3, 1], [1, 1, 1, 1, 1, 1, 1, 0, 1], [1, 1, 1, 1, 1, 1, 1, 3, 0]]
  # Moving and reversing stretches of a greedy tour stops short of the best.
  - dist: [[0, 1, 2, 2, 1, 1, 2, 1, 2], [1, 0, 2, 2, 1, 2, 2, 1, 2], [2, 1, 0, 3, 1, 1, 1, 1, 3],
      [1, 2, 1, 0, 1, 1, 1, 1, 3], [2, 1, 2, 2, 0, 1, 2, 1, 2], [1, 2, 2, 2, 1, 0, 1, 1, 1],
      [1, 2, 1, 1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 1, 1, 1, 0, 2], [1, 1, 2, 2, 1, 1, 2, 1, 0]]
