format: 1
id: picks
title: Picks
statement: Return every way to pick `k` of `nums`, which come in rising order.
signature: func picks(nums []int, k int) [][]int
goal: all
compare: any-order
path:
  about: the numbers picked so far
  state: var path []int
  params: start int
  start: 0
choices:
  about: the numbers after the last one picked
  each: i := start; i < len(nums); i++
  choose: path = append(path, nums[i])
  next: i + 1
  undo: path = path[:len(path)-1]
end:
  about: the path holds k numbers
  when: len(path) == k
  answer: slices.Clone(path)
inputs:
  nums: {len: [1, 14], values: [3, 60], distinct: true}
  k: {values: [1, 6]}
where: k <= len(nums) && slices.IsSorted(nums)
draw:
  nums: {len: [6, 14], values: [20, 60]}
build: slices.Sort(nums)
examples:
  - args: {nums: [4, 5], k: 1}
    want: [[4], [5]]
