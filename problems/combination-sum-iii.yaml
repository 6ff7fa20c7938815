format: 1
id: combination-sum-iii
title: Digits with a given sum
track: subsets
difficulty: medium
leetcode: 216
order: 120
lists: [programmercarl, labuladong]
statement: |
  Return every set of exactly `k` different digits from 1 to 9 that add up to
  `n`. Give each set once. There may be none.
signature: func combinationSum3(k int, n int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    Pick the digits one at a time, in rising order so that no set comes up twice.
    What do you need to keep track of?
  - >-
    Pass down the least digit still allowed and how much of the sum is missing.
    Once a digit is more than is missing, so is every later one.
  - >-
    An answer has `k` digits and the sum `n` at the same moment. A path that
    reaches only one of the two is a dead end.
complexity:
  time: O(2^d + k * C(d, k))
  space: O(k)
  why: >-
    A path is a set of at most k of the d = 9 digits, so there are never more
    than 512 calls. Up to C(d, k) of them copy an answer.
  calls: min(pow(2, 9), choose(9+k, k))
followups:
  - ask: How could you prune more?
    answer: >-
      Stop when the smallest digits still allowed overshoot the missing sum, or
      the largest cannot reach it.
  - ask: Can you do it without recursion?
    answer: >-
      Try all 512 masks of nine bits, and keep those with k bits whose digits
      add up to n.

path:
  about: the digits picked so far, in rising order
  state: |
    path := make([]int, 0, k)
  params: start, remaining int
  start: 1, n

choices:
  about: the digits above the last one picked
  each: digit := start; digit <= 9; digit++
  stop:
    - when: digit > remaining
      why: this digit overshoots the sum, and so does every later one
  choose: |
    path = append(path, digit)
  next: digit+1, remaining-digit
  undo: |
    path = path[:len(path)-1]

end:
  about: the path holds k digits; it is an answer if nothing of the sum remains
  when: len(path) == k
  accept: len(path) == k && remaining == 0
  answer: slices.Clone(path)

inputs:
  k: {values: [2, 9]}
  n: {values: [1, 60]}

# Most sums lie within one of the range that k digits can reach.
build: |
  if rng.IntN(5) > 0 {
      least, most := k*(k+1)/2, k*(19-k)/2
      n = least - 1 + rng.IntN(most-least+3)
  }

examples:
  - args: {k: 2, n: 12}
    want: [[3, 9], [4, 8], [5, 7]]
  - args: {k: 4, n: 11}
    want: [[1, 2, 3, 5]]
  - args: {k: 3, n: 5}
    want: []

cases:
  - {k: 2, n: 1}
  - {k: 2, n: 2}
  - {k: 2, n: 17}
  - {k: 2, n: 18}
  - {k: 4, n: 20}
  - {k: 5, n: 25}
  - {k: 9, n: 44}
  - {k: 9, n: 45}
  - {k: 9, n: 46}
  - {k: 9, n: 60}
