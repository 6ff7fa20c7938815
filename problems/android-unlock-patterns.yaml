format: 1
id: android-unlock-patterns
title: Patterns on a lock screen
track: grids
difficulty: medium
leetcode: 351
order: 335
statement: |
  A lock screen has nine dots, in three rows of three. A pattern visits some of
  them in order, none twice, with a straight stroke from each to the next. A
  stroke may pass through the centre of a third dot only if the pattern has
  already visited that dot.

  Return how many patterns have at least `m` dots and at most `n`. If `m` is
  above `n`, there are none.
signature: func numberOfPatterns(m int, n int) int
goal: count
compare: exact

hints:
  - >-
    Grow a pattern one dot at a time, from each of the nine dots. The next dot
    need not be a neighbour.
  - >-
    A stroke passes through a dot only if its midpoint is one: the two rows have
    an even sum, and so have the two columns. A knight's move crosses nothing.
  - >-
    A pattern of `m` dots or more counts and may still grow, so count it and go
    on until it has `n`. Free each dot as you step back.

complexity:
  time: O(9! / (9-n)!)
  space: O(n)
  why: >-
    There is one call for each pattern of up to n dots, and each stroke has one dot
    fewer to choose from.
  calls: 3 * fact(9) / fact(9-n)

followups:
  - ask: How does symmetry help?
    answer: >-
      The four corners start equally many patterns, and so do the four sides. Search
      from one of each and from the centre, and multiply.
  - ask: Would a memo help?
    answer: >-
      Yes. What can follow depends only on the last dot and the set of visited dots,
      which makes at most 9 * 2^9 states.

path:
  about: the dots visited so far, and the last of them
  state: var used [3][3]bool
  starts:
    - firstRow := range 3
    - firstCol := range 3
  params: row, col, dots int
  start: firstRow, firstCol, 1
  show: used

choices:
  about: the free dots that one stroke can reach
  each:
    - r := range 3
    - c := range 3
  let: crosses := (row+r)%2 == 0 && (col+c)%2 == 0
  skip:
    - when: used[r][c] || r == row && c == col
      why: this dot is already in the pattern
    - when: crosses && !used[(row+r)/2][(col+c)/2]
      why: the stroke would pass through a dot that has not been visited
  choose: used[row][col] = true
  next: r, c, dots + 1
  undo: used[row][col] = false

end:
  about: every pattern of m to n dots counts, and one of n dots grows no further
  when: dots == n
  accept: dots >= m

inputs:
  m: {values: [1, 9]}
  n: {values: [1, 9]}
draw:
  n: {values: [1, 5]}

examples:
  - args: {m: 2, n: 2}
    want: 56
  - args: {m: 1, n: 2}
    want: 65
  - args: {m: 3, n: 2}
    want: 0

cases:
  - {m: 4, n: 9}
  - {m: 9, n: 9}
