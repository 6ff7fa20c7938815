format: 1
id: memo-count
title: Signs
statement: Count the ways to sign the numbers so that they sum to the target.
signature: func signs(nums []int, target int) int
goal: count
memo: {about: the position and the sum, key: "i, sum"}
path: {about: the signs so far, params: "i, sum int", start: "0, 0"}
choices:
  about: plus or minus
  each: _, sign := range []int{1, -1}
  next: i + 1, sum + sign*nums[i]
end:
  about: every number has a sign
  when: i == len(nums)
  accept: i == len(nums) && sum == target
examples:
  - {args: {nums: [1, 1, 1, 1, 1], target: 3}, want: 5}
  # Without the memo, this is more calls than a model may make.
  - {args: {nums: [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1], target: 0}, want: 155117520}
