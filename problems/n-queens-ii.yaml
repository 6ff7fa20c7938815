format: 1
id: n-queens-ii
title: N queens II
track: constraints
difficulty: hard
leetcode: 52
order: 380
lists: [neetcode250, top150]
statement: |
  Count the ways to stand `n` queens on an `n` by `n` board with no two in the
  same row, column or diagonal. Turned and mirrored boards count separately
  if they differ.
signature: func totalNQueens(n int) int
goal: count
compare: exact

hints:
  - Every row holds exactly one queen. Which squares of the next row are safe?
  - >-
    A count needs no board, only the columns and diagonals under attack. Along
    one kind of diagonal `row+col` is constant, and along the other `row-col`.
  - >-
    Clear all three marks when you lift a queen. Keep the count inside the
    function: a package-level counter carries over into the next call.
stepup: >-
  Keep the three tables as bitmasks of the current row, passed by value, so that
  there is nothing to undo.
complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    Each row has at least one free column fewer than the last, and a call scans
    all n. The diagonals cut the real tree far below that.
  calls: 3 * fact(n)
followups:
  - ask: How can symmetry help?
    answer: >-
      Try only the left half of the first row and double the count. For odd n,
      add the middle column once.
  - ask: How would you use several processors?
    answer: >-
      The subtrees under the first row or two share nothing. Count each with its
      own marks, and add up.

path:
  about: one queen in each row so far, known by the lines that it attacks
  state: |
    columns := make([]bool, n)
    rising := make([]bool, 2*n-1)
    falling := make([]bool, 2*n-1)
  params: row int
  start: 0
  show: columns

choices:
  about: the squares of this row that no queen attacks
  each: col := range n
  let: up, down := row+col, row-col+n-1
  skip:
    - when: columns[col]
      why: a queen holds this column
    - when: rising[up]
      why: a queen holds this rising diagonal
    - when: falling[down]
      why: a queen holds this falling diagonal
  choose: |
    columns[col], rising[up], falling[down] = true, true, true
  next: row + 1
  undo: |
    falling[down] = false
    rising[up] = false
    columns[col] = false

end:
  about: every row has its queen
  when: row == n

scene:
  as: board
  of: n
  piece: Q
  tries: row, col

inputs:
  n: {values: [1, 9]}

examples:
  - args: {n: 5}
    want: 10
  - args: {n: 3}
    want: 0

cases:
  - {n: 1}
  - {n: 8}
  - {n: 9}
