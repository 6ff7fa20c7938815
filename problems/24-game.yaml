format: 1
id: 24-game
title: Make 24 from four cards
track: constraints
difficulty: hard
leetcode: 679
order: 407
statement: |
  Report whether the four numbers in `cards` can make 24. Use each exactly once,
  in any order, with `+`, `-`, `*`, `/` and any brackets.

  Division keeps fractions, so `1 / 2` is a half. Every operator stands between
  two values: you may not negate a card, or join two cards into one number.
signature: func judgePoint24(cards []int) bool
goal: exists
compare: exact

hints:
  - >-
    Do not build expressions. Whatever the brackets, one step turns two of the
    numbers into one, and leaves the same puzzle with a number fewer.
  - >-
    Choose any pair, not only neighbours, and one of six results: subtraction
    and division go in both orders. Put the pair back afterwards.
  - >-
    3, 3, 8, 8 makes 24 only as `8 / (3 - 8/3)`. Work in `float64`, never divide
    by zero, and accept a result within a small tolerance of 24.

complexity:
  time: O(1)
  space: O(1)
  why: >-
    Four cards give 6 pairs, then 3, then 1, with six results for each: at most 36 *
    18 * 6 = 3,888 leaves.
  calls: 1 + 36 + 36*18 + 36*18*6

followups:
  - ask: How would you do without a tolerance?
    answer: >-
      Keep each number as a numerator and a denominator. The last one is 24 if its
      numerator is 24 times its denominator, which is not 0.
  - ask: How would you return the expression?
    answer: >-
      Keep a text beside each number, and join the two texts in brackets whenever
      you join the numbers.
  - ask: What would you do for more cards?
    answer: >-
      For each subset of the cards, remember the values that it can make, built from
      every split of it in two.

path:
  about: the numbers still on the table, which are the first few of nums
  state: |
    const tolerance = 1e-6
    var nums []float64
    for _, card := range cards {
        nums = append(nums, float64(card))
    }
  params: left int
  start: len(cards)
  show: nums[:left]

choices:
  about: a pair of numbers, and a way to make one number of them
  each:
    - i := range left
    - j := i + 1; j < left; j++
    - _, step := range []string{"a+b", "a-b", "b-a", "a*b", "a/b", "b/a"}
  let: |
    a, b := nums[i], nums[j]
    value := apply(step, a, b)
  skip:
    - when: step == "a/b" && math.Abs(b) < tolerance || step == "b/a" && math.Abs(a) < tolerance
      why: this would divide by zero
    - when: left == 2 && math.Abs(value-24) >= tolerance
      why: this is the last step, and it does not make 24
  choose: |
    nums[i] = value
    nums[j] = nums[left-1]
  next: left - 1
  undo: |
    nums[j] = b
    nums[i] = a

end:
  about: one number is left, which is an answer if it is 24 but for rounding
  when: left == 1
  accept: left == 1 && math.Abs(nums[0]-24) < tolerance

scene:
  as: list
  of: cards

helpers: |
  // apply works out one step, such as "b-a".
  func apply(step string, a, b float64) float64 {
      if step[0] == 'b' {
          a, b = b, a
      }
      switch step[1] {
      case '+':
          return a + b
      case '-':
          return a - b
      case '*':
          return a * b
      }
      return a / b
  }

inputs:
  cards: {len: 4, values: [1, 9]}
draw:
  - cards: {}
  - cards: {values: [1, 3]}
  - cards: {values: [5, 9]}

# Hands that repeat a card fail far more often than others.
build: |
  if rng.IntN(2) == 0 {
      cards[rng.IntN(4)] = cards[rng.IntN(4)]
  }

examples:
  - args: {cards: [2, 7, 1, 8]}
    want: true
  - args: {cards: [5, 1, 5, 5]}
    want: true
  - args: {cards: [1, 1, 1, 3]}
    want: false

cases:
  # Only fractions make these.
  - {cards: [3, 3, 8, 8]}
  - {cards: [8, 3, 8, 3]}
  - {cards: [1, 3, 4, 6]}
  - {cards: [1, 4, 5, 6]}
  - {cards: [3, 3, 7, 7]}
  - {cards: [4, 4, 7, 7]}
  - {cards: [1, 6, 6, 8]}
  # Two pairs must be worked out apart.
  - {cards: [1, 9, 1, 2]}
  - {cards: [9, 9, 9, 9]}
