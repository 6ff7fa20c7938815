format: 1
id: expression-add-operators
title: Expression add operators
track: cuts
difficulty: hard
leetcode: 282
order: 310
statement: |
  Put `+`, `-`, `*` or nothing into each gap between the digits of `num`, and
  return every expression so made that is worth `target`, written without spaces.

  Multiplication comes before addition and subtraction, as usual. No sign goes
  before the first digit. No number has a leading zero: `0` is allowed, `04` is not.
signature: func addOperators(num string, target int) []string
goal: all
compare: any-order

hints:
  - >-
    Each step chooses two things: how many digits the next number takes, and
    the operator before it. The first number has no operator.
  - >-
    Carry the value of the expression so far, so that you never parse it. What
    else must you know when the next operator is `*`?
  - >-
    Keep the last term, with its sign, apart: `*` multiplies that term alone,
    not the whole value. A number that starts with `0` must end there.
complexity:
  time: O(n * 4^n)
  space: O(n)
  why: >-
    Each of the n-1 gaps between digits takes one of three operators or none,
    and an answer takes O(n) to write out.
  calls: (pow(4, len(num)) + 2) / 3
followups:
  - ask: How would you add division?
    answer: >-
      Treat it like multiplication: it changes only the last term. Skip a zero
      divisor, and agree on rounding.
  - ask: What if there were only + and -?
    answer: >-
      The last term is no longer needed and there are 3^(n-1) expressions. To
      count them, remember the result for each position and sum.

path:
  about: the expression so far, worth the sum of its finished terms plus its last term
  state: var path []string
  params: start int, sum, term int64
  start: 0, 0, 0
  show: strings.Join(path, "")

choices:
  about: where the next number ends, and the operator before it
  before: |
    operators := []string{"+", "-", "*"}
    if start == 0 {
        operators = []string{""}
    }
  each:
    - end := start + 1; end <= len(num); end++
    - _, operator := range operators
  let: |
    digits := num[start:end]
    nextSum, nextTerm := extend(sum, term, operator, digits)
  skip:
    - when: len(digits) > 1 && digits[0] == '0'
      why: this number has a leading zero
  choose: path = append(path, operator, digits)
  next: end, nextSum, nextTerm
  undo: path = path[:len(path)-2]

end:
  about: every digit is used, and the expression is an answer if it is worth the target
  when: start == len(num)
  accept: start == len(num) && sum+term == int64(target)
  answer: strings.Join(path, "")

scene:
  as: cuts
  of: num
  tries: digits

helpers: |
  // extend gives the sum of finished terms and the last term after one more number.
  func extend(sum, term int64, operator, digits string) (int64, int64) {
      var number int64
      for _, digit := range digits {
          number = number*10 + int64(digit-'0')
      }
      switch operator {
      case "*":
          return sum, term * number
      case "-":
          return sum + term, -number
      }
      return sum + term, number
  }

inputs:
  num: {len: [1, 10], alphabet: "0-9"}
  target: {values: [-2147483648, 2147483647]}
draw:
  - {num: {len: [1, 6], alphabet: "012"}, target: {values: [-4, 12]}}
  - {num: {len: [1, 7]}, target: {values: [-30, 60]}}

# Half the time, take the value of a random expression as the target.
build: |
  if rng.IntN(2) == 0 {
      var sum, term int64
      for start, operator := 0, ""; start < len(num); {
          end := min(len(num), start+1+rng.IntN(2))
          sum, term = extend(sum, term, operator, num[start:end])
          start, operator = end, []string{"+", "-", "*"}[rng.IntN(3)]
      }
      target = int(sum + term)
  }

examples:
  - args: {num: "734", target: -5}
    want: ["7-3*4"]
  - args: {num: "204", target: 6}
    want: ["2+0+4", "2-0+4"]
  - args: {num: "58", target: 7}
    want: []

cases:
  - {num: "0", target: 0}
  - {num: "5", target: -5}
  - {num: "000", target: 0}
  - {num: "007", target: 7}
  - {num: "12345", target: -119}
  - {num: "2147483647", target: 2147483647}
  - {num: "2147483648", target: -2147483648}
  - {num: "1000000009", target: 9}
  # Long runs of few digits, where many expressions reach the same or similar values.
  - {num: "22121111", target: 4}
  - {num: "11010110", target: -8}
  - {num: "23322323", target: 17}
  # A memo of dead ends whose key runs the value, the index and the last term together goes wrong.
  - {num: "2331334", target: 34}
  - {num: "4344411", target: 33}
