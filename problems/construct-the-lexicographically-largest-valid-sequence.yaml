format: 1
id: construct-the-lexicographically-largest-valid-sequence
title: Greatest row of spaced pairs
track: constraints
difficulty: medium
leetcode: 1718
order: 405
statement: |
  Fill a row of `2*n - 1` cells with one 1 and two copies of each number from 2
  to `n`. The indexes of the two copies of `k` must differ by exactly `k`.

  There is always such a row. Return the greatest: of two rows, the greater has
  the larger number in the first cell where they differ.
signature: func constructDistancedSequence(n int) []int
goal: first
compare: exact

hints:
  - >-
    There are too many rows to compare them all. In what order must you search
    for the first full row to be the greatest?
  - >-
    Fill the leftmost empty cell, and try the unused numbers from `n` down. A
    number `k` also takes the cell `k` further on, except that 1 takes only one.
  - >-
    The next cell may already hold a second copy: step over it, and do not give
    up there. On the way back, clear both cells and free the number.

complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    At worst the n numbers are placed in every order, with O(n) work in a call. In
    practice the first full row comes far sooner.
  calls: 3 * fact(n)

followups:
  - ask: Why fill the leftmost cell, and not place the largest number first?
    answer: >-
      Rows are compared from the left. Only a search that settles the cells in that
      order meets the greatest row first.
  - ask: How would you find the least row?
    answer: Try the numbers from 1 up, and still stop at the first full row.

path:
  about: the row so far, with 0 in its empty cells
  state: |
    row := make([]int, 2*n-1)
    used := make([]bool, n+1)
  show: row

choices:
  about: the numbers for the leftmost empty cell, largest first
  before: first := slices.Index(row, 0)
  each: k := n; k >= 1; k--
  let: |
    second := first + k
    if k == 1 {
        second = first
    }
  skip:
    - when: used[k]
      why: this number is already in the row
    - when: second >= len(row)
      why: the second copy would fall off the end of the row
    - when: row[second] != 0
      why: the cell for the second copy is taken
  choose: |
    used[k] = true
    row[first], row[second] = k, k
  undo: |
    row[first], row[second] = 0, 0
    used[k] = false

end:
  about: no cell is empty
  when: |
    !slices.Contains(row, 0)
  answer: slices.Clone(row)

inputs:
  n: {values: [1, 20]}

examples:
  - args: {n: 2}
    want: [2, 1, 2]
  - args: {n: 4}
    want: [4, 2, 3, 2, 4, 3, 1]

cases:
  - {n: 19}
  - {n: 20}
