format: 1
id: beautiful-arrangement
title: Arrangements that divide
track: permutations
difficulty: medium
leetcode: 526
order: 230
statement: |
  Put the numbers 1 to `n` in a row whose places are also numbered 1 to `n`. A
  number fits a place if either of the two divides the other. Return how many
  rows there are in which every number fits its place.
signature: func countArrangement(n int) int
goal: count
compare: exact

hints:
  - >-
    Fill the row one place at a time, and keep track of the numbers in use.
  - >-
    Fifteen numbers make over a trillion rows. How early can you tell that a row
    will not count?
  - >-
    Test a number as you place it, not when the row is full, and test the
    division both ways. The first place is 1, not 0.
stepup: >-
  Fill the places from the last to the first. High places accept the fewest
  numbers, so dead ends show early.
complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    At worst each place may take any free number, and a call scans all n. The
    test of division keeps the real tree far smaller.
  calls: 3 * fact(n)
followups:
  - ask: Can you beat the factorial?
    answer: >-
      The count depends only on the set of numbers used. Remember it by bitmask:
      O(n * 2^n).
  - ask: Does the order of the places matter?
    answer: >-
      Not to the count, but to the time. High places accept few numbers, so
      filling them first keeps the top of the tree narrow.

path:
  about: the numbers placed so far, from place 1 on
  state: |
    path := make([]int, 0, n)
    used := make([]bool, n+1)
  params: place int
  start: 1

choices:
  about: the free numbers that fit the next place
  each: num := 1; num <= n; num++
  skip:
    - when: used[num]
      why: this number is already in the row
    - when: num%place != 0 && place%num != 0
      why: neither this number nor its place divides the other
  choose: |
    used[num] = true
    path = append(path, num)
  next: place + 1
  undo: |
    path = path[:len(path)-1]
    used[num] = false

end:
  about: every place is filled
  when: place > n

inputs:
  n: {values: [1, 15]}

draw:
  - n: {values: [1, 12]}

examples:
  - args: {n: 3}
    want: 3
  - args: {n: 4}
    want: 8

cases:
  - {n: 13}
  - {n: 14}
  - {n: 15}
