format: 1
id: sum-of-all-subset-xor-totals
title: Sum of the XORs of all subsets
track: subsets
difficulty: easy
leetcode: 1863
order: 100
lists: [neetcode250]
statement: |
  For each subset of `nums`, combine its numbers with XOR (`^` in Go); the empty
  subset gives 0. Return the sum of these results. Subsets that use different
  positions count separately, even if they hold the same numbers.
signature: func subsetXORSum(nums []int) int
goal: count
compare: exact

hints:
  - >-
    Visit every subset once. How much do you need to know about a subset when
    you get there?
  - >-
    Only its XOR matters, so pass that down in place of a path. Taking `nums[i]`
    turns it into `xor ^ nums[i]`, and the choices go on from `i+1`.
  - >-
    Each subset adds its XOR to the result, not 1. Do not skip equal numbers or
    equal results: every choice of positions counts.
complexity:
  time: O(2^n)
  space: O(n)
  why: >-
    Each of the 2^n subsets of n numbers is one call, and the running XOR leaves
    nothing to copy.
  calls: pow(2, len(nums))
followups:
  - ask: Can you do it in O(n)?
    answer: >-
      A bit that any number has is set in exactly half of the totals, so the sum
      is the OR of all numbers times 2^(n-1).
  - ask: Why is there nothing to undo?
    answer: The XOR is passed by value, so each call has its own.

path:
  about: the XOR of the numbers taken so far; it is passed by value, so there is nothing to undo
  params: start, xor int
  start: 0, 0
  show: xor

choices:
  about: the numbers after the last one taken, equal ones included
  each: i := start; i < len(nums); i++
  next: i+1, xor^nums[i]

end:
  about: every call stands for one subset, and adds its XOR to the sum
  accept: true
  answer: xor

scene:
  as: list
  of: nums
  tries: nums[i], i

inputs:
  nums: {len: [1, 12], values: [1, 20]}

draw:
  - nums: {len: [1, 12]}
  - nums: {len: [1, 8], values: [1, 4]}
  - nums: {len: [1, 8], values: [15, 17]}

examples:
  # 0 + 2 + 7 + (2^7)
  - args: {nums: [2, 7]}
    want: 14
  - args: {nums: [4, 4, 1]}
    want: 20

cases:
  - {nums: [1]}
  - {nums: [20]}
  - {nums: [3, 3]}
  - {nums: [1, 2, 4, 8, 16]}
  - {nums: [20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20]}
  - {nums: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
