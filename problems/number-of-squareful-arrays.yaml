format: 1
id: number-of-squareful-arrays
title: Orderings whose neighbours make squares
track: permutations
difficulty: hard
leetcode: 996
order: 240
statement: |
  Return how many orderings of `nums` there are in which every two neighbours
  add up to a perfect square: 0, 1, 4, 9 and so on. A number may appear in `nums`
  several times, and orderings that read the same count as one. A single number
  has no neighbour, so its one ordering counts.
signature: func numSquarefulPerms(nums []int) int
goal: count
compare: exact

hints:
  - >-
    Fill the ordering one place at a time. Which number decides what may come
    next?
  - >-
    Test the sum as you place a number, not when the ordering is full. The first
    number is free.
  - >-
    Twelve 2s pass that test in all 12! orders, so repeats must be avoided during
    the search too. Sort, and skip a number whose equal left neighbour is still
    free.
complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    At worst all orders of n numbers are tried, with a scan of n in each call.
    Few pairs add up to a square, so the real tree is small.
  calls: 3 * fact(len(nums))
followups:
  - ask: What graph problem is this?
    answer: >-
      Counting Hamiltonian paths, where two numbers are joined if their sum is a
      square.
  - ask: Can you beat the factorial?
    answer: >-
      Remember the count for each set of used positions and last number: O(n^2 *
      2^n).

path:
  about: the numbers placed so far, in order
  state: |
    sorted := slices.Sorted(slices.Values(nums))
    path := make([]int, 0, len(nums))
    used := make([]bool, len(nums))

choices:
  about: the free numbers that make a square with the last one placed
  each: i := range sorted
  skip:
    - when: used[i]
      why: this number is already on the path
    - when: i > 0 && sorted[i] == sorted[i-1] && !used[i-1]
      why: equal numbers go in from left to right, and the one before this is still free
    - when: len(path) > 0 && !isSquare(path[len(path)-1]+sorted[i])
      why: this number and the last one placed do not add up to a square
  choose: |
    used[i] = true
    path = append(path, sorted[i])
  undo: |
    path = path[:len(path)-1]
    used[i] = false

end:
  about: the path holds every number
  when: len(path) == len(nums)

scene:
  as: list
  of: nums
  tries: sorted[i], i

helpers: |
  // isSquare reports whether n is a whole number times itself.
  func isSquare(n int) bool {
      root := int(math.Sqrt(float64(n)))
      return root*root == n
  }

inputs:
  nums: {len: [1, 12], values: [0, 1000000000]}

draw:
  - nums: {len: [1, 9], values: [0, 4]}
  - nums: {len: [2, 12], values: [0, 30]}
  - nums: {len: [2, 8]}

# Most inputs are shuffled chains of square sums. Some of those have one number off by one.
build: |
  if rng.IntN(6) > 0 {
      for i := 1; i < len(nums); i++ {
          root := int(math.Ceil(math.Sqrt(float64(nums[i-1])))) + rng.IntN(3)
          nums[i] = root*root - nums[i-1]
      }
      if rng.IntN(5) == 0 {
          nums[len(nums)-1]++
      }
      rng.Shuffle(len(nums), func(i, j int) { nums[i], nums[j] = nums[j], nums[i] })
  }

examples:
  - args: {nums: [6, 3, 13]}
    want: 2
  - args: {nums: [4, 4, 5]}
    want: 1
  - args: {nums: [1, 2]}
    want: 0

cases:
  - {nums: [7]}
  - {nums: [0, 0]}
  - {nums: [0, 0, 0, 1, 1, 1]}
  - {nums: [1000000000, 999967841]} # 44721 squared
  - {nums: [1000000000, 999967840]}
  - {nums: [1000000000, 999967842]}
  - {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
  - {nums: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 3]}
  - {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - {nums: [0, 1, 0, 4, 0, 9, 0, 16, 0, 25, 0, 36]}
