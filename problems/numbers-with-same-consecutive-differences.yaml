format: 1
id: numbers-with-same-consecutive-differences
title: Digits a fixed step apart
track: paths
difficulty: medium
leetcode: 967
order: 70
statement: |
  Return every positive number of `n` digits in which each digit after the first
  is exactly `k` more or `k` less than the digit before it. Give each number
  once. A number does not begin with 0.
signature: func numsSameConsecDiff(n int, k int) []int
goal: all
compare: any-order

hints:
  - >-
    There are far too many numbers to test them all. Grow one digit by digit:
    what does the last digit leave open for the next?
  - >-
    Start once from each first digit. The next digit is the last one plus or
    minus `k`, if that lies in 0 to 9, and `number*10 + digit` appends it.
  - >-
    When `k` is 0, up and down are the same step, so take it once. The first
    digit may not be 0, though any later one may.
complexity:
  time: O(2^n)
  space: O(n)
  why: There are nine first digits, and at most two ways on for each of the other n-1.
  calls: 9 * (pow(2, n) - 1)
followups:
  - ask: Can you do it without recursion?
    answer: >-
      Keep all numbers of one length in a list, and extend each by a digit, n-1
      times.
  - ask: What if you need only how many there are?
    answer: >-
      Keep a count for each last digit and update the ten counts n-1 times:
      O(n).

path:
  about: the number so far, which begins with a digit from 1 to 9; it is passed by value, so there is nothing to undo
  starts: first := 1; first <= 9; first++
  params: number, length int
  start: first, 1
  show: number

choices:
  about: a step of k down or up from the last digit
  each: i, step := range []int{-k, k}
  let: |
    digit := number%10 + step
  skip:
    - when: digit < 0 || digit > 9
      why: this step leaves the digits 0 to 9
    - when: i > 0 && k == 0
      why: a step of 0 up is the step of 0 down again
  next: number*10+digit, length+1

end:
  about: the number has n digits
  when: length == n
  answer: number

inputs:
  n: {values: [2, 9]}
  k: {values: [0, 9]}

examples:
  - args: {n: 4, k: 8}
    want: [1919, 8080, 9191]
  - args: {n: 2, k: 6}
    want: [17, 28, 39, 60, 71, 82, 93]

cases:
  - {n: 2, k: 0}
  - {n: 2, k: 9}
  - {n: 9, k: 0}
  - {n: 9, k: 1}
  - {n: 9, k: 9}
