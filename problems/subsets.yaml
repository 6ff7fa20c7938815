format: 1
id: subsets
title: Subsets
track: subsets
difficulty: medium
leetcode: 78
order: 90
lists: [basics, neetcode150, neetcode250, programmercarl, labuladong, hot100]
statement: |
  Return every subset of `nums` once, from the empty one to the whole of `nums`.
  No number appears in `nums` twice.
signature: func subsets(nums []int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    Grow a subset one number at a time. How can you keep from reaching the same
    subset in two orders?
  - >-
    Take numbers in the order in which they stand: after position `i`, offer only
    the positions from `i+1` on.
  - >-
    Every call holds an answer, the first one too, so record before the loop.
    Record a copy: slices made by `append` can share an array, and a later choice
    then overwrites an earlier answer.
complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    Each of the 2^n subsets of n numbers is one call and one copy. The path and
    the stack are n deep.
  calls: pow(2, len(nums))
followups:
  - ask: Can you do it without recursion?
    answer: Count from 0 to 2^n - 1, and let bit i say whether nums[i] is in.
  - ask: What if numbers repeat?
    answer: Sort, and within one call skip a number that equals the one just tried.

path:
  about: the numbers taken so far
  state: |
    path := make([]int, 0, len(nums))
  params: start int
  start: 0

choices:
  about: the numbers after the last one taken, so that each subset is built in one order only
  each: i := start; i < len(nums); i++
  choose: |
    path = append(path, nums[i])
  next: i + 1
  undo: |
    path = path[:len(path)-1]

end:
  about: every path is a subset, the empty one too
  accept: true
  answer: slices.Clone(path)

scene:
  as: list
  of: nums
  tries: nums[i], i

inputs:
  nums: {len: [1, 10], values: [-10, 10], distinct: true}

draw:
  - nums: {len: [1, 8]}
  - nums: {len: [1, 5], values: [-2, 2]}

examples:
  - args: {nums: [4, -1, 6]}
    want: [[], [4], [4, -1], [4, -1, 6], [4, 6], [-1], [-1, 6], [6]]
  - args: {nums: [9]}
    want: [[], [9]]

cases:
  - {nums: [0]}
  - {nums: [10, -10]}
  - {nums: [1, 2, 3, 4, 5]}
  - {nums: [9, 8, 7, 6, 5, 4, 3, 2, 1]}
  - {nums: [3, -10, 7, 0, -4, 10, 1, -1, 8, -6]}
