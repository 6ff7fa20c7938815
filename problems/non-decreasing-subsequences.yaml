format: 1
id: non-decreasing-subsequences
title: Subsequences that never fall
track: subsets
difficulty: medium
leetcode: 491
order: 180
lists: [programmercarl]
statement: |
  A subsequence is what remains of `nums` after striking out any of its numbers,
  or none; the others keep their order. Return every subsequence of two or more
  numbers in which no number is smaller than the one before it. Subsequences
  that read the same count as one, wherever they come from.
signature: func findSubsequences(nums []int) [][]int
goal: all
compare: any-order

hints:
  - >-
    Grow the subsequence from left to right. Which of the later numbers may
    follow its last one?
  - >-
    A path of two or more numbers is an answer, and may be the start of longer
    ones. Record it and keep going.
  - >-
    Sorting would change the subsequences, so equal numbers need not be
    neighbours. Give each call its own set of the values that it has tried, and
    do not take a value out of it when you undo.
complexity:
  time: O(n * 2^n)
  space: O(n^2)
  why: >-
    In a rising list all 2^n subsequences are visited and copied. Each of n
    calls on the stack has its own set of tried values.
  calls: pow(2, len(nums))
followups:
  - ask: Why not sort and skip equal neighbours?
    answer: >-
      Sorting changes which subsequences exist. Equal values may stand apart, so
      each call must remember what it tried.
  - ask: What if you need only the length of the longest?
    answer: >-
      Keep the least last value for each length, and place each number by binary
      search: O(n log n).

path:
  about: the numbers kept so far, in their original order
  state: |
    var path []int
  params: start int
  start: 0

choices:
  about: the numbers after the last one kept
  before: |
    tried := map[int]bool{} // belongs to this call, so it is never undone
  each: i := start; i < len(nums); i++
  skip:
    - when: len(path) > 0 && nums[i] < path[len(path)-1]
      why: this number is smaller than the last one kept
    - when: tried[nums[i]]
      why: an equal number was tried in this place, and led to all that this one would
  choose: |
    tried[nums[i]] = true
    path = append(path, nums[i])
  next: i + 1
  undo: |
    path = path[:len(path)-1]

end:
  about: a path of two or more numbers is an answer, and may still grow
  accept: len(path) >= 2
  answer: slices.Clone(path)

scene:
  as: list
  of: nums
  tries: nums[i], i

inputs:
  nums: {len: [1, 15], values: [-100, 100]}

draw:
  - nums: {len: [1, 10], values: [-1, 1]}
  - nums: {values: [-2, 2]}
  - nums: {len: [1, 9], values: [0, 12]}
  - nums: {len: [1, 15]}
  - nums: {len: [6, 10], values: [-100, -75]}

examples:
  - args: {nums: [3, 8, 3, 5]}
    want: [[3, 8], [3, 3], [3, 3, 5], [3, 5]]
  - args: {nums: [9, 6, 2]}
    want: []

cases:
  - {nums: [0]}
  - {nums: [-100, -100, 100, 100]}
  - {nums: [1, 2, 1, 1]}
  - {nums: [1, 1, 11, 12, 1, 2]}
  - {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  - {nums: [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
  - {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  # Raised by 100 and written with nothing between them, different answers look alike.
  - {nums: [-99, -99, -98, -89, -88, 12]}
  # Two answers of one length read alike if their items are run together.
  - {nums: [-11, -1, 1, 11]}
