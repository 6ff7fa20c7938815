format: 1
id: rat-in-a-maze
title: Rat in a maze
track: grids
difficulty: medium
order: 320
statement: |
  In `maze`, 1 is an open cell and 0 is a wall. Return a route from the top-left
  cell to the bottom-right one, as a string of the moves `U`, `D`, `L` and `R`
  (up, down, left, right). A route stands only on open cells, its first and last
  included, and on none of them twice.

  Any route will do, however long. Return `""` if there is none. The maze has at
  least two cells.
signature: func solveMaze(maze [][]int) string
goal: first
compare: any-valid

hints:
  - >-
    Stand on a cell and try each move in turn. Which moves are impossible, and
    how do you know that you have arrived?
  - >-
    The only route may lead up or left, so you need all four moves. With them
    the rat can run in circles: mark the cells it has stood on, the first too.
  - >-
    When a move leads to a dead end, take its letter off the route before you
    try the next. And look at both corners: either may be a wall.
complexity:
  time: O(m * n)
  space: O(m * n)
  why: >-
    A mark is never taken back, so each of the m*n cells is explored once and
    tries four moves.
  calls: 4*len(maze)*len(maze[0]) + 1
followups:
  - ask: What if you need the shortest route?
    answer: Search breadth first, and note for each cell the move that reached it.
  - ask: What if you need every route?
    answer: >-
      Unmark cells on the way back. The time becomes exponential, as the number
      of routes is.

path:
  about: the moves from the top-left cell to the rat
  state: |
    var path []byte
    // A mark is never taken back: a cell that led nowhere once will do so again.
    var seen [8][8]bool
  params: row, col int
  start: 0, 0
  show: string(path)

node:
  skip:
    - when: maze[0][0] == 0
      why: the entrance is a wall
  take: seen[row][col] = true

choices:
  about: the moves to an open neighbour that the rat has not seen
  each: _, move := range []byte("DRUL")
  let: r, c := neighbour(row, col, move)
  skip:
    - when: |
        !inside(maze, r, c)
      why: this move leaves the maze
    - when: maze[r][c] == 0
      why: this move runs into a wall
    - when: seen[r][c]
      why: the rat has been there
  choose: path = append(path, move)
  next: r, c
  undo: path = path[:len(path)-1]

end:
  about: the rat is at the exit
  accept: row == len(maze)-1 && col == len(maze[0])-1
  answer: string(path)

scene:
  as: grid
  of: maze
  wall: 0
  blank: 1
  at: row, col
  tries: r, c

helpers: |
  // neighbour returns the cell that a move leads to.
  func neighbour(r, c int, move byte) (int, int) {
      switch move {
      case 'U':
          r--
      case 'D':
          r++
      case 'L':
          c--
      case 'R':
          c++
      }
      return r, c
  }

  func inside(maze [][]int, r, c int) bool {
      return 0 <= r && r < len(maze) && 0 <= c && c < len(maze[r])
  }

valid: |
  if maze[0][0] == 0 {
      return errors.New("the route starts in a wall")
  }
  r, c := 0, 0
  seen := [8][8]bool{{true}}
  for i, move := range got {
      if !strings.ContainsRune("UDLR", move) {
          return fmt.Errorf("move %d is %q, not U, D, L or R", i+1, move)
      }
      switch r, c = neighbour(r, c, byte(move)); {
      case !inside(maze, r, c):
          return fmt.Errorf("move %d (%c) leaves the maze", i+1, move)
      case maze[r][c] == 0:
          return fmt.Errorf("move %d (%c) runs into the wall at row %d, column %d", i+1, move, r, c)
      case seen[r][c]:
          return fmt.Errorf("move %d (%c) returns to row %d, column %d", i+1, move, r, c)
      }
      seen[r][c] = true
  }
  if r != len(maze)-1 || c != len(maze[0])-1 {
      return fmt.Errorf("the route ends at row %d, column %d, not at the exit", r, c)
  }
  return nil

inputs:
  maze: {rows: [1, 8], cols: [1, 8], values: [0, 1]}
where: len(maze)*len(maze[0]) >= 2
draw:
  - maze: {rows: [1, 4], cols: [1, 4]}
  - maze: {rows: [3, 8], cols: [3, 8]}

# Few loops are left open, so a solution that tries every route is fast enough too.
build: |
  rows, cols := len(maze), len(maze[0])
  loops := 0
  for r, row := range maze {
      for c := range row {
          row[c] = min(rng.IntN(5), 1)
          if r > 0 && c > 0 && row[c]+row[c-1]+maze[r-1][c]+maze[r-1][c-1] == 4 {
              if loops++; loops > 10 {
                  row[c-rng.IntN(2)] = 0
              }
          }
      }
  }
  if rng.IntN(4) > 0 {
      maze[0][0], maze[rows-1][cols-1] = 1, 1
  }

examples:
  - args: {maze: [[1, 1, 0], [0, 1, 0], [1, 1, 1]]}
    want: RDDR
  - args: {maze: [[1, 1, 0], [1, 0, 1]]}
    want: ""

cases:
  - maze: [[1, 1]]
  - maze: [[1], [1]]
  - maze: [[0, 1], [1, 1]]
  - maze: [[1, 1], [1, 0]]
  - maze: [[0, 0]]
  - maze: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
  # The only route goes up, or left.
  - maze: [[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 1, 1, 0, 1]]
  - maze: [[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]]
  - maze:
      - [1, 1, 1, 1, 1, 1, 1, 1]
      - [1, 0, 0, 0, 0, 0, 0, 1]
      - [0, 1, 1, 1, 0, 1, 0, 1]
      - [1, 1, 0, 1, 0, 1, 0, 1]
      - [1, 0, 0, 1, 1, 1, 1, 1]
      - [1, 1, 1, 0, 0, 0, 0, 0]
      - [1, 0, 1, 0, 1, 1, 1, 0]
      - [1, 0, 1, 1, 1, 0, 1, 1]
  # A step that marks or tests the wrong cell, in one direction only, loses the route or crosses it.
  - {maze: [[1, 1, 0, 1, 0, 1, 1], [1, 1, 1, 0, 1, 1, 1], [1, 1, 1, 1, 1, 0, 1]]}
  - {maze: [[1, 1, 0, 1, 1, 1, 1], [1, 0, 0, 1, 1, 0, 1], [1, 1, 1, 1, 1, 0, 1]]}
  - {maze: [[1, 0, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0, 1, 1], [0, 1, 0, 1, 1, 0, 1, 1]]}
  - {maze: [[1, 0, 0, 1, 0, 0], [1, 1, 0, 1, 0, 1], [1, 1, 1, 1, 1, 1], [1, 0, 1, 0, 1, 1], [1, 0, 0, 1, 0, 0],
      [1, 0, 0, 1, 0, 1], [1, 1, 1, 1, 1, 1]]}
  - {maze: [[1, 1, 0, 1, 0, 1, 0, 1], [1, 0, 1, 1, 1, 1, 1, 1], [1, 1, 0, 0, 1, 1, 1, 1], [1, 1, 1, 0, 1, 1, 1, 1],
      [1, 1, 1, 1, 1, 0, 1, 1], [0, 1, 0, 1, 0, 1, 0, 1]]}
  - {maze: [[1, 1, 1, 0, 0, 1, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 0, 0, 1], [1, 0, 1, 1, 1, 0, 0],
      [1, 1, 0, 0, 0, 1, 1], [1, 1, 1, 1, 1, 1, 1], [1, 0, 1, 0, 0, 1, 1]]}
  # The route must step left into the first column.
  - {maze: [[1, 1, 1, 1], [0, 1, 1, 1], [0, 1, 0, 1], [0, 1, 0, 1], [1, 1, 0, 0], [1, 0, 1, 1], [1, 1, 1, 1]]}
