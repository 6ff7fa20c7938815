format: 1
id: permutations-ii
title: Permutations with repeated numbers
track: permutations
difficulty: medium
leetcode: 47
order: 200
lists: [neetcode250, programmercarl, labuladong]
statement: |
  Return every ordering of `nums`. A number may appear in `nums` several times.
  Orderings that read the same count as one.
signature: func permuteUnique(nums []int) [][]int
goal: all
compare: any-order

hints:
  - >-
    Fill the ordering one place at a time. When do two choices for a place lead
    to the same orderings?
  - >-
    Sort the numbers and mark the positions in use. Of several equal numbers
    that are free, only one needs trying.
  - >-
    Use equal numbers from left to right: skip one whose equal left neighbour is
    still free. That test needs the numbers to stay sorted, and swapping them in
    place unsorts them.
complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    With n different numbers there are n! orders to copy. Repeats divide that by
    the factorial of each value's count.
  calls: 3 * fact(len(nums))
followups:
  - ask: Can you do it without sorting?
    answer: Count each value, and choose among the values that have some left.
  - ask: How do you get the next order in place?
    answer: >-
      Find the last rise, swap its left number with the last larger one, and
      reverse the tail. Repeats need no special care.

path:
  about: the numbers placed so far, in order
  state: |
    sorted := slices.Sorted(slices.Values(nums))
    path := make([]int, 0, len(nums))
    used := make([]bool, len(nums))

choices:
  about: every number that is not on the path yet
  each: i := range sorted
  skip:
    - when: used[i]
      why: this number is already on the path
    - when: i > 0 && sorted[i] == sorted[i-1] && !used[i-1]
      why: equal numbers go in from left to right, and the one before this is still free
  choose: |
    used[i] = true
    path = append(path, sorted[i])
  undo: |
    path = path[:len(path)-1]
    used[i] = false

end:
  about: the path holds every number
  when: len(path) == len(nums)
  answer: slices.Clone(path)

scene:
  as: list
  of: nums
  tries: sorted[i], i

inputs:
  nums: {len: [1, 8], values: [-10, 10]}

draw:
  - nums: {values: [0, 1]}
  - nums: {len: [1, 7], values: [-2, 1]}
  - nums: {len: [1, 6]}

examples:
  - args: {nums: [5, 3, 5]}
    want: [[3, 5, 5], [5, 3, 5], [5, 5, 3]]
  - args: {nums: [4, 4]}
    want: [[4, 4]]

cases:
  - {nums: [0]}
  - {nums: [10, -10, 10, -10]}
  - {nums: [1, 0, 10]}
  - {nums: [0, 1, 0, 0, 2]}
  - {nums: [-1, -1, -1, -1, -1, -1, -1, -1]}
  - {nums: [1, 2, 3, 4, 1, 2, 3, 4]}
  - {nums: [8, 7, 6, 5, 4, 3, 2, 1]}
  # Both ends of the range, which a key in base 20 mixes up.
  - {nums: [10, -3, 5, 9, -9, 8, -10, 2]}
