format: 1
id: target-sum
title: Signs that reach a sum
track: subsets
difficulty: medium
leetcode: 494
order: 150
lists: [neetcode150, neetcode250]
statement: |
  Give each number of `nums` a plus or a minus sign, and add them all up. Return
  how many ways of giving the signs make the total `target`. Two ways differ if
  some position has a different sign, whatever number stands there. The numbers
  add up to at most 1000.
signature: func findTargetSumWays(nums []int, target int) int
goal: count
compare: exact

hints:
  - >-
    Go through the numbers from left to right. What is there to decide at each?
  - >-
    Carry along the position and the total so far. The count from there is the
    count after a plus and the count after a minus together.
  - >-
    Compare with the target only when every number has its sign: meeting or
    passing it earlier settles nothing. A zero has two signs like any number.
stepup: Remember the count for each position and amount still needed.
complexity:
  time: O(2^n)
  space: O(n)
  why: Without a memo, each of n numbers takes two signs and every leaf is visited.
  calls: pow(2, len(nums)+1) - 1
followups:
  - ask: Can you avoid the exponential time?
    answer: >-
      The count depends only on the position and the total. Remembering those
      gives O(n * sum).
  - ask: How is this a subset-sum problem?
    answer: >-
      The numbers with a plus must add up to (sum + target) / 2. Count such
      subsets; if that is not a whole number from 0 to sum, there are none.

path:
  about: the signs given so far
  state: |
    var signs []rune
  params: i, total int
  start: 0, 0
  show: string(signs)

choices:
  about: a plus or a minus for the next number, even if it is zero
  each: _, sign := range "+-"
  let: |
    term := nums[i]
    if sign == '-' {
        term = -term
    }
  choose: |
    signs = append(signs, sign)
  next: i+1, total+term
  undo: |
    signs = signs[:len(signs)-1]

end:
  about: every number has a sign; the way counts if the total is the target
  when: i == len(nums)
  accept: i == len(nums) && total == target

scene:
  as: list
  of: nums
  tries: nums[i], i

helpers: |
  // sumOf adds up nums, to check the limit on inputs.
  func sumOf(nums []int) int {
      sum := 0
      for _, n := range nums {
          sum += n
      }
      return sum
  }

inputs:
  nums: {len: [1, 20], values: [0, 1000]}
  target: {values: [-1000, 1000]}
where: sumOf(nums) <= 1000

draw:
  - nums: {len: [1, 8], values: [0, 2]}
    target: {values: [-6, 6]}
  - nums: {len: [1, 13], values: [0, 9]}
    target: {values: [-30, 30]}
  - nums: {len: [5, 14], values: [0, 70]}
  - nums: {len: [1, 4], values: [0, 250]}

# Now and then one number takes most of the total, so that sums lie far apart on both sides of zero.
# Most targets are the total of real signs. Some miss it by one or two.
build: |
  if i := rng.IntN(len(nums)); rng.IntN(4) == 0 && sumOf(nums) < 480 {
      nums[i] = 490 + rng.IntN(30)
  }
  if rng.IntN(5) > 0 {
      target = 0
      for _, n := range nums {
          target += n * (2*rng.IntN(2) - 1)
      }
      if rng.IntN(4) == 0 {
          target = min(max(target+rng.IntN(5)-2, -1000), 1000)
      }
  }

examples:
  - args: {nums: [2, 3, 5], target: 0}
    want: 2
  - args: {nums: [4, 0], target: -4}
    want: 2
  - args: {nums: [2, 6], target: 2}
    want: 0

cases:
  - {nums: [0], target: 0}
  - {nums: [1], target: 0}
  - {nums: [1000], target: -1000}
  - {nums: [1000], target: 1000}
  - {nums: [2], target: -1000}
  - {nums: [2], target: 1000}
  - {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], target: 0}
  - {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20], target: 0}
  # A memo whose key runs the index and the sum together goes wrong, in either order, and if the numbers are sorted first.
  - {nums: [11, 3, 6, 9, 2, 6, 6, 12, 6, 3, 1, 9, 3], target: 25}
  - {nums: [11, 11, 13, 13, 14, 17, 20, 31, 48, 51, 76, 90], target: -1}
  # So does one that leaves too little room for a negative sum, or for the index.
  - {nums: [1, 0, 3, 2, 1, 501, 2, 2, 1, 0, 0], target: 505}
  - {nums: [513, 0, 1, 0, 0, 1], target: -513}
  - {nums: [3, 4, 5, 2, 1, 3, 1, 4, 0, 2, 1, 486, 3, 0, 3, 1, 1, 0, 0, 6], target: -472}
  - {nums: [0, 975, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1], target: 976}
  - {nums: [3, 5, 6, 6, 5, 497, 0, 7, 6, 5], target: -524}
  # Sorting hides neither kind of key.
  - {nums: [10, 180, 190, 240, 275], target: 895}
  - {nums: [10, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0], target: 4}
  # Sums so dense that a key has to leave room for all of them, in either order.
  - {nums: [23, 33, 37, 44, 45, 47, 70, 90, 90, 94, 97, 104, 109, 109], target: 634}
