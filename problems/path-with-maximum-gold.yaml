format: 1
id: path-with-maximum-gold
title: Path with maximum gold
track: grids
difficulty: medium
leetcode: 1219
order: 350
statement: |
  Each cell of `grid` holds that much gold. A walk starts and stops where you
  like, steps up, down, left or right, and collects the gold of its cells. It
  never stands on a cell that holds 0, nor on any cell twice.

  Return the most gold that one walk collects, or 0 if there is none. At most 25
  cells hold gold.
signature: func getMaximumGold(grid [][]int) int
goal: max
compare: exact

hints:
  - >-
    The richest neighbour may be a dead end. What would you have to try to be
    sure of the best walk from one cell?
  - >-
    Empty a cell as you enter it, and the rule against empty cells keeps the walk
    from returning. Any cell may be the best place to stop.
  - >-
    Start from every cell, and put the gold back on the way out. A walk cannot
    fork, so take the best of the neighbours, not their sum.
complexity:
  time: O(m * n + g * 3^g)
  space: O(g)
  why: >-
    Of the m*n cells, each of the g with gold starts a walk of up to g steps,
    with three ways on after the first.
  calls: |
    len(grid)*len(grid[0]) * 3 * pow(3, len(slices.DeleteFunc(slices.Concat(grid...), func(gold int) bool { return gold == 0 })))
followups:
  - ask: Why not remember the best result for each cell?
    answer: >-
      It depends on which cells the walk has already emptied, so the key would
      need that whole set.
  - ask: What if you may move only right and down?
    answer: >-
      No walk can meet itself, so one best result for each cell is enough: O(m *
      n).

path:
  about: the cells walked so far, emptied of their gold
  starts:
    - r := range grid
    - c := range grid[r]
  params: row, col, collected int
  start: r, c, grid[r][c]
  show: collected

node:
  skip:
    - when: grid[row][col] == 0
      why: a walk cannot set out from an empty cell
  take: |
    gold := grid[row][col]
    grid[row][col] = 0
  undo: grid[row][col] = gold

choices:
  about: the neighbours that still hold gold
  each: _, step := range steps
  let: r, c := row+step[0], col+step[1]
  skip:
    - when: |
        !inside(grid, r, c)
      why: this step leaves the grid
    - when: grid[r][c] == 0
      why: this cell has no gold, or the walk has taken it
  next: r, c, collected + grid[r][c]

end:
  about: a walk may stop on any cell
  accept: true
  answer: collected

scene:
  as: grid
  of: grid
  wall: 0
  at: row, col
  tries: r, c

helpers: |
  // steps are the moves to the four neighbours, as changes of row and column.
  var steps = [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

  func inside(grid [][]int, r, c int) bool {
      return 0 <= r && r < len(grid) && 0 <= c && c < len(grid[r])
  }

  // wander returns a random walk of at most n cells. It may step back onto a cell if revisit is set.
  func wander(intN func(int) int, rows, cols, n int, revisit bool) [][2]int {
      walk := [][2]int{{intN(rows), intN(cols)}}
      for try := 0; try < 8*n && len(walk) < n; try++ {
          at, step := walk[len(walk)-1], steps[intN(4)]
          to := [2]int{at[0] + step[0], at[1] + step[1]}
          if min(to[0], to[1]) >= 0 && to[0] < rows && to[1] < cols && (revisit || !slices.Contains(walk, to)) {
              walk = append(walk, to)
          }
      }
      return walk
  }

  func goldCells(grid [][]int) int {
      return len(slices.DeleteFunc(slices.Concat(grid...), func(gold int) bool { return gold == 0 }))
  }

inputs:
  grid: {rows: [1, 15], cols: [1, 15], values: [0, 100]}
where: goldCells(grid) <= 25
draw:
  - grid: {rows: [1, 3], cols: [1, 4], values: [0, 3]}
  - grid: {rows: [2, 5], cols: [2, 5]}
  - grid: {rows: [3, 7], cols: [3, 7], values: [1, 9]}
  - grid: {rows: [1, 15], cols: [1, 15]}

# Keep the gold along up to three veins, which may branch and meet.
build: |
  veins := 1 + rng.IntN(3)
  var kept [][2]int
  for range veins {
      kept = append(kept, wander(rng.IntN, len(grid), len(grid[0]), 24/veins, rng.IntN(3) > 0)...)
  }
  for r, row := range grid {
      for c := range row {
          if !slices.Contains(kept, [2]int{r, c}) {
              row[c] = 0
          }
      }
  }

examples:
  - args: {grid: [[4, 1, 6], [0, 3, 0]]}
    want: 11
  - args: {grid: [[2, 3, 0, 7], [1, 2, 0, 0]]}
    want: 8

cases:
  - grid: [[0]]
  - grid: [[100]]
  - grid: [[0, 0], [0, 0]]
  - grid: [[5, 0], [0, 6]]
  - grid: [[0, 1, 0], [1, 1, 1], [0, 1, 0]]
  - grid: [[1, 1, 1], [1, 0, 1], [1, 1, 1]]
  - grid: [[1, 1, 0, 0, 0], [1, 9, 9, 9, 0], [0, 0, 0, 1, 0]]
  - grid: [[9, 9, 9, 9], [9, 9, 9, 9], [9, 9, 9, 9]]
  - grid: [[100, 100, 100, 100, 0, 0, 0], [100, 100, 100, 100, 100, 100, 100], [100, 100, 100, 100, 0, 0, 100], [100, 100, 100, 100, 0, 0, 100], [0, 0, 0, 0, 100, 100, 100]]
  - grid: [[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3]]
  - grid: [[1], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [2], [3]]
  # The best walk has both its ends in the middle of a straight vein.
  - grid: [[1, 1, 1, 0, 1, 1, 1], [1, 0, 1, 0, 1, 0, 1], [1, 1, 1, 1, 1, 1, 1]]
  # Written with no separator, the cells (1, 10) and (11, 0) are the same key.
  - grid:
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  # Nearly every cell has gold, but no walk takes it all.
  - {grid: [[1, 0, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]}
  # The best walk takes the poorest of three ways on.
  - {grid: [[0, 1, 1, 0, 0], [1, 2, 2, 1, 0], [0, 1, 1, 0, 0]]}
  # As many cells with gold as there may be, and no walk takes them all.
  - grid: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0]]
  # At a fork of the best walk, another way on ties with it or looks better.
  - {grid: [[2, 9, 9], [9, 9, 2], [9, 2, 0], [2, 9, 9]]}
  - {grid: [[0, 0, 0, 3], [1, 1, 1, 1], [1, 1, 0, 3]]}
  - {grid: [[6, 7, 7, 7], [6, 7, 7, 7], [7, 0, 7, 0]]}
  - {grid: [[0, 0, 1, 0, 0], [4, 6, 6, 6, 6], [6, 1, 0, 1, 1], [0, 0, 4, 1, 1]]}
  - {grid: [[0, 38, 38, 0], [0, 2, 0, 29], [100, 29, 29, 2], [100, 38, 38, 2]]}
  - {grid: [[0, 0, 7, 2, 5], [3, 3, 3, 4, 4], [0, 4, 0, 2, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]}
  - {grid: [[0, 1, 7, 7, 0], [0, 5, 6, 0, 0], [0, 3, 6, 1, 8], [0, 0, 1, 8, 8], [0, 8, 2, 7, 0]]}
  - {grid: [[4, 3, 9, 2], [0, 1, 1, 1], [0, 0, 2, 7], [0, 0, 0, 3], [0, 0, 0, 9], [0, 0, 0, 1]]}
  - {grid: [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 100], [100, 3, 3, 3, 0, 3, 3], [0, 2, 97, 98, 100, 100, 100]]}
  - {grid: [[0, 2, 5, 6, 6, 0], [0, 3, 7, 2, 7, 0], [1, 6, 0, 6, 0, 0], [0, 9, 3, 9, 8, 0], [0, 1, 1, 0, 0, 0],
      [0, 0, 0, 0, 0, 0]]}
  - {grid: [[9, 0, 0, 0, 0, 0, 0], [3, 0, 0, 0, 0, 0, 0], [9, 9, 0, 0, 0, 0, 0], [9, 9, 9, 0, 0, 0, 0],
      [9, 9, 9, 5, 3, 0, 0], [0, 0, 1, 4, 1, 3, 0]]}
  - {grid: [[2, 0, 0, 0, 0, 0, 0], [8, 0, 8, 0, 0, 0, 0], [6, 6, 6, 0, 0, 0, 0], [6, 6, 6, 6, 6, 0, 0],
      [0, 8, 0, 8, 0, 0, 0], [0, 8, 0, 6, 2, 2, 0], [2, 8, 0, 0, 0, 0, 0]]}
  - {grid: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      [0, 2, 0, 0, 0, 0, 0, 0, 0, 0], [2, 2, 2, 2, 2, 2, 0, 0, 0, 0], [2, 2, 0, 0, 2, 0, 0, 0, 0, 0],
      [2, 2, 0, 0, 0, 0, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]}
