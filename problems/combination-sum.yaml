format: 1
id: combination-sum
title: Combinations that reach a sum
track: subsets
difficulty: medium
leetcode: 39
order: 130
lists: [basics, neetcode150, neetcode250, programmercarl, labuladong, hot100, top150]
statement: |
  Return every combination of `candidates` that adds up to `target`. The
  candidates are all different and come in no particular order. A combination
  may use one as often as it likes. Two combinations that differ only in order
  are the same; return it once. No input has 150 answers or more.
signature: func combinationSum(candidates []int, target int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    Add one number at a time, and carry along how much of the target is still
    missing.
  - >-
    To meet each combination once, take the candidates in a fixed order and never
    go back to an earlier one.
  - >-
    After taking candidate i, go on from i. From 0 you repeat answers in other
    orders; from i+1 you lose those that reuse a number. Break at a candidate
    that is too large only if you have sorted them.
complexity:
  time: O(d * C(n+d, d))
  space: O(n + d)
  why: >-
    A path is a multiset of at most d = target / smallest of the n candidates,
    and is reached once. The sorted copy takes O(n).
  calls: choose(len(candidates)+target/slices.Min(candidates), len(candidates))
followups:
  - ask: What if you need only the number of combinations?
    answer: >-
      That is coin change: for each candidate, add ways[sum-candidate] to
      ways[sum], in O(n * target).
  - ask: What if candidates may be zero or negative?
    answer: >-
      There can be endlessly many answers, so the problem needs a limit on their
      length.

path:
  about: the numbers taken so far, smallest first
  state: |
    sorted := slices.Sorted(slices.Values(candidates))
    var path []int
  params: start, remaining int
  start: 0, target

choices:
  about: the last number taken, once more, or a larger one
  each: i := start; i < len(sorted); i++
  stop:
    - when: sorted[i] > remaining
      why: this number overshoots the target, and the later ones are larger still
  choose: |
    path = append(path, sorted[i])
  next: i, remaining-sorted[i]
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

helpers: |
  // answerCount counts the combinations without listing them, to check the limit on inputs.
  func answerCount(candidates []int, target int) int {
      ways := make([]int, target+1)
      ways[0] = 1
      for _, c := range candidates {
          for sum := c; sum <= target; sum++ {
              ways[sum] += ways[sum-c]
          }
      }
      return ways[target]
  }

inputs:
  candidates: {len: [1, 30], values: [2, 40], distinct: true}
  target: {values: [1, 40]}
where: answerCount(candidates, target) < 150

draw:
  - candidates: {len: [1, 4], values: [2, 7]}
    target: {values: [1, 14]}
  - candidates: {len: [2, 6], values: [2, 14]}
    target: {values: [8, 40]}
  - candidates: {len: [1, 30]}

examples:
  - args: {candidates: [5, 2, 4], target: 9}
    want: [[2, 2, 5], [4, 5]]
  - args: {candidates: [4, 6], target: 11}
    want: []

cases:
  - {candidates: [2], target: 1}
  - {candidates: [2], target: 40}
  - {candidates: [40], target: 40}
  - {candidates: [9, 3], target: 6}
  - {candidates: [3, 2], target: 40}
  - {candidates: [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2], target: 20}
  - {candidates: [40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11], target: 40}
  # Different answers whose digits run together alike.
  - {candidates: [14, 17, 21, 24, 12, 33, 27, 36, 20, 29, 18, 15, 2, 3], target: 39}
  # Two answers read alike if their unsorted items are run together.
  - {candidates: [2, 23, 22, 3], target: 25}
  # A memo of dead ends whose key runs the index and the rest together goes wrong, whatever the order of either or of the candidates.
  - {candidates: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], target: 25}
  - {candidates: [5, 6, 4, 12, 13, 10, 2, 8, 3, 11, 7, 9], target: 20}
  - {candidates: [13, 15, 7, 5, 9, 22, 10, 21, 16, 8, 20, 6], target: 32}
  - {candidates: [16, 5, 10, 3, 9, 24, 18, 20, 12, 7, 6, 22], target: 33}
  - {candidates: [4, 5, 3, 6, 15, 2, 11, 8, 9, 7, 14, 10], target: 21}
