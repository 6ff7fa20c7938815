format: 1
id: unique-paths-iii
title: Unique paths III
track: grids
difficulty: hard
leetcode: 980
order: 340
statement: |
  A cell of `grid` is a wall (-1), free (0), the start (1) or the end (2). Count
  the walks from the start to the end that step up, down, left or right, keep off
  the walls, and stand on every other cell exactly once.

  The grid has one start, one end and at most 20 cells.
signature: func uniquePathsIII(grid [][]int) int
goal: count
compare: exact

hints:
  - >-
    Try every walk from the start that does not cross itself. When one reaches
    the end, what else must you know about it?
  - >-
    Count the free cells first, and carry the number of steps still to take.
    Block a cell as you enter it, and open it again on the way back.
  - >-
    The end stops every walk, since none may pass through it, but a walk counts
    only if no free cell is left. It takes one step more than there are free cells.
complexity:
  time: O(3^c)
  space: O(c)
  why: A walk covers up to c cells, and after its first step has at most three ways on.
  calls: 3 * pow(3, len(grid)*len(grid[0]))
followups:
  - ask: Would a memo help?
    answer: >-
      Only with the set of visited cells in the key, beside the position: O(c *
      2^c).
  - ask: How could you prune?
    answer: >-
      Give up when the free cells fall into separate regions, or the end can no
      longer be reached.

path:
  about: the cells walked so far, which count as walls while they are on the walk
  state: |
    startRow, startCol, free := 0, 0, 0
    for r := range grid {
        for c, cell := range grid[r] {
            switch cell {
            case 0:
                free++
            case 1:
                startRow, startCol = r, c
            }
        }
    }
  params: row, col, left int
  start: startRow, startCol, free + 1
  show: grid

node:
  take: |
    cell := grid[row][col]
    grid[row][col] = -1
  undo: grid[row][col] = cell

choices:
  about: the neighbours that are neither walls nor on the walk
  each: _, step := range steps
  let: r, c := row+step[0], col+step[1]
  skip:
    - when: |
        !inside(grid, r, c)
      why: this step leaves the grid
    - when: grid[r][c] == -1
      why: this cell is a wall, or already on the walk
  next: r, c, left - 1

end:
  about: the walk is on the end cell, and counts if no cell is left to visit
  when: cell == 2
  accept: cell == 2 && left == 0

scene:
  as: grid
  of: grid
  wall: -1
  blank: 0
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

  // once reports whether exactly one cell holds the value.
  func once(grid [][]int, value int) bool {
      cells := slices.Concat(grid...)
      i := slices.Index(cells, value)
      return i >= 0 && !slices.Contains(cells[i+1:], value)
  }

inputs:
  grid: {rows: [1, 20], cols: [1, 20], values: [-1, 2]}
where: len(grid)*len(grid[0]) <= 20 && once(grid, 1) && once(grid, 2)
draw:
  - grid: {rows: [1, 3], cols: [2, 4]}
  - grid: {rows: [3, 4], cols: [3, 5]}
  - grid: {rows: [3, 5], cols: [3, 4]}
  - grid: {rows: [2, 6], cols: [1, 3]}

# Clear one walk through solid wall. In half of the grids, open most other cells too.
build: |
  open := rng.IntN(2) == 0
  for _, row := range grid {
      for c := range row {
          if row[c] = -1; open && rng.IntN(8) > 0 {
              row[c] = 0
          }
      }
  }
  walk := wander(rng.IntN, len(grid), len(grid[0]), 20, false)
  for _, at := range walk {
      grid[at[0]][at[1]] = 0
  }
  from, to := walk[0], walk[len(walk)-1]
  grid[from[0]][from[1]], grid[to[0]][to[1]] = 1, 2

examples:
  - args: {grid: [[1, 0, 0], [0, 0, 0], [0, 0, 2]]}
    want: 2
  - args: {grid: [[0, 0, -1], [1, 0, 2]]}
    want: 1
  - args: {grid: [[1, 2, 0]]}
    want: 0

cases:
  - grid: [[1, 2]]
  - grid: [[2], [1]]
  - grid: [[1, -1, 2]]
  - grid: [[1, 2], [0, 0]]
  - grid: [[0, 1, 0, 2]]
  - grid: [[1, 0, 2, -1, 0]]
  - grid: [[2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]]
  - grid: [[1], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [2]]
  - grid: [[0, 0, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 2, 0]]
  - grid: [[1, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 2]]
  # A memo whose key runs the square and the mask together goes wrong, in either order.
  - grid: [[2, 0, 0, 1, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
  - grid: [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 2], [0, 0, 0, 0, 0, 1]]
  # An obstacle lies between the two ends.
  - {grid: [[0, 2, -1, 1, 0], [0, 0, 0, 0, 0]]}
  # An open grid, with both ends away from its edges.
  - {grid: [[0, 0, 0, 0, 0], [0, 2, 0, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 0]]}
