format: 1
id: combination-sum-ii
title: Combinations that reach a sum, without reuse
track: subsets
difficulty: medium
leetcode: 40
order: 170
lists: [neetcode150, neetcode250, programmercarl, labuladong]
statement: |
  Return every combination of `candidates` that adds up to `target`. A number
  may appear in `candidates` several times, and a combination may use it up to
  that many times. Combinations that hold the same numbers equally often are the
  same; return it once.
signature: func combinationSum2(candidates []int, target int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    Take the candidates from left to right, and carry along how much of the
    target is still missing.
  - >-
    Sort first. Equal numbers become neighbours, and a number that is too large
    rules out all that follow it.
  - >-
    Removing repeated answers afterwards is too slow: a hundred ones make 30 in
    more ways than you can visit. Within one call, skip a number that equals the
    one just tried.
complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    Each call is a different subset of the n candidates, and scans or copies up
    to n. A small target cuts off most of them.
  calls: pow(2, min(len(candidates), target))
followups:
  - ask: Why skip a repeat only when i > start?
    answer: >-
      That skips equal choices of one call. With i > 0 an answer could never
      hold the same value twice.
  - ask: What if you need only to know whether an answer exists?
    answer: >-
      Keep a table of reachable sums and update it downwards for each candidate:
      O(n * target).

path:
  about: the numbers taken so far, smallest first
  state: |
    sorted := slices.Sorted(slices.Values(candidates))
    var path []int
  params: start, remaining int
  start: 0, target

choices:
  about: the numbers after the last one taken
  each: i := start; i < len(sorted); i++
  stop:
    - when: sorted[i] > remaining
      why: this number overshoots the target, and no later one is smaller
  skip:
    - when: i > start && sorted[i] == sorted[i-1]
      why: an equal number was just tried in this place, and led to the same combinations
  choose: |
    path = append(path, sorted[i])
  next: i+1, remaining-sorted[i]
  undo: |
    path = path[:len(path)-1]

end:
  about: the path adds up to the target
  when: remaining == 0
  answer: slices.Clone(path)

scene:
  as: list
  of: candidates
  tries: sorted[i], i

inputs:
  candidates: {len: [1, 100], values: [1, 50]}
  target: {values: [1, 30]}

draw:
  - candidates: {len: [1, 8], values: [1, 3]}
    target: {values: [1, 9]}
  - candidates: {len: [2, 14], values: [1, 9]}
    target: {values: [3, 24]}
  - candidates: {len: [10, 40], values: [2, 6]}
  - candidates: {len: [1, 100]}

examples:
  - args: {candidates: [3, 6, 2, 3, 4], target: 9}
    want: [[2, 3, 4], [3, 6]]
  - args: {candidates: [4, 4, 4], target: 8}
    want: [[4, 4]]
  - args: {candidates: [5, 3], target: 6}
    want: []

cases:
  - {candidates: [1], target: 1}
  - {candidates: [50], target: 30}
  - {candidates: [9, 1, 2, 1], target: 3}
  - {candidates: [30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], target: 30}
  - {candidates: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], target: 30}
  - {candidates: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], target: 29}
  # Many repeats of many values, and long answers that differ only at one end.
  - candidates: [10, 6, 9, 5, 9, 3, 8, 5, 4, 8, 10, 10, 4, 9, 5, 5, 1, 2, 5, 2, 10, 9, 4, 5, 3, 4, 10, 2, 8, 3, 4, 3,
      9, 10, 1, 5, 8, 4, 7, 3, 2, 2, 5, 4, 6, 7, 8, 8, 5, 6, 10, 6]
    target: 18
  - candidates: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2,
      2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    target: 30
  # Nearly every way to make the largest target: thousands of answers.
  - candidates: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2,
      2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8,
      9, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]
    target: 30
  # One number is there 51 times, more than the largest value.
  - {candidates: [13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
      13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
      4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 2,
      2, 2, 2, 2, 2, 2], target: 22}
