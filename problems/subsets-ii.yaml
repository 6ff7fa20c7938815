format: 1
id: subsets-ii
title: Subsets with repeated numbers
track: subsets
difficulty: medium
leetcode: 90
order: 160
lists: [neetcode150, neetcode250, programmercarl, labuladong]
statement: |
  Return every subset of `nums`, the empty one included. A number may appear in
  `nums` several times, and a subset may hold it up to that many times. Subsets
  that hold the same numbers equally often are the same; return it once.
signature: func subsetsWithDup(nums []int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    List the subsets of [4, 4] as if the two numbers differed. Which two choices
    lead to the same subset?
  - >-
    Sort the numbers, so that equal ones are neighbours. Then each call needs to
    try each value only once.
  - >-
    Skip a number that equals the one before it only when i > start, where both
    are choices of the same call. With i > 0 no subset could hold a number twice.
complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    Each different subset of the n numbers is one call and one copy, and there
    are 2^n if none repeats.
  calls: pow(2, len(nums))
followups:
  - ask: How many subsets are there?
    answer: The product of count+1 over the different values.
  - ask: Can you do it without sorting?
    answer: Count each value, and choose for each how many copies to take.

path:
  about: the numbers taken so far, smallest first
  state: |
    sorted := slices.Sorted(slices.Values(nums))
    var path []int
  params: start int
  start: 0

choices:
  about: the numbers after the last one taken
  each: i := start; i < len(sorted); i++
  skip:
    - when: i > start && sorted[i] == sorted[i-1]
      why: an equal number was just tried in this place, and led to the same subsets
  choose: |
    path = append(path, sorted[i])
  next: i + 1
  undo: |
    path = path[:len(path)-1]

end:
  about: every path is a subset, and grows until the numbers run out
  accept: true
  answer: slices.Clone(path)

scene:
  as: list
  of: nums
  tries: sorted[i], i

inputs:
  nums: {len: [1, 10], values: [-10, 10]}

draw:
  - nums: {values: [0, 1]}
  - nums: {values: [-2, 2]}
  - nums: {len: [1, 10]}

examples:
  - args: {nums: [4, 7, 4]}
    want: [[], [4], [4, 4], [4, 4, 7], [4, 7], [7]]
  - args: {nums: [5, 5]}
    want: [[], [5], [5, 5]]

cases:
  - {nums: [0]}
  - {nums: [-10, 10, -10, 10]}
  - {nums: [1, 0, 10, 1, 0]}
  - {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
  - {nums: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
  # Written with no separator, [-10] and [-1, 0] are the same key.
  - {nums: [-10, -1, 0]}
