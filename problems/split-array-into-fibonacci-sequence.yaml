format: 1
id: split-array-into-fibonacci-sequence
title: Cut digits into a Fibonacci run
track: cuts
difficulty: medium
leetcode: 842
order: 285
statement: |
  Cut the digits `num` into three numbers or more, so that each number from the
  third on is the sum of the two before it. Every number must be below 2^31, and
  none may have a leading zero: `0` is allowed, but `05` is not.

  Return the numbers of any such cutting, or an empty list if there is none.
signature: func splitIntoFibonacci(num string) []int
goal: first
compare: any-valid

hints:
  - >-
    Cut one number off the front at a time. How many of the cuts are really
    free?
  - >-
    The first two numbers fix all the rest. After them, a piece below the sum
    needs more digits, and a piece above it ends the loop.
  - >-
    Stop a piece as soon as it reaches 2^31, even if it is the right sum, and
    long before 200 digits overflow. Using up the digits is an answer only with
    three numbers or more.

complexity:
  time: O(d^2 * n)
  space: O(n)
  why: >-
    Of n digits, the first two numbers take at most d = 10 each, and every such pair
    leaves one way to go on.
  calls: 100*len(num) + 11

followups:
  - ask: Why is this not exponential, like other cutting problems?
    answer: >-
      Only the first two cuts branch. After them at most one piece equals the sum,
      so the rest is a check.
  - ask: What if the numbers may be of any size?
    answer: >-
      Add them as strings of digits. There are then O(n^2) first pairs, each checked
      in O(n).

path:
  about: the numbers cut off so far
  state: var path []int
  params: start int
  start: 0

choices:
  about: where the next number ends
  before: n := len(path)
  each: end := start + 1; end <= len(num); end++
  let: value, _ := strconv.Atoi(num[start:end])
  stop:
    - when: end > start+1 && num[start] == '0'
      why: this piece has a leading zero, and so has every longer one
    - when: value > math.MaxInt32
      why: this piece is 2^31 or more, and so is every longer one
    - when: n >= 2 && value > path[n-2]+path[n-1]
      why: this piece is above the sum of the last two, and so is every longer one
  skip:
    - when: n >= 2 && value < path[n-2]+path[n-1]
      why: this piece is below the sum of the last two
  choose: path = append(path, value)
  next: end
  undo: path = path[:len(path)-1]

end:
  about: the digits are used up, which is an answer if they made three numbers or more
  when: start == len(num)
  accept: start == len(num) && len(path) >= 3
  answer: slices.Clone(path)

scene:
  as: cuts
  of: num
  tries: num[start:end]

valid: |
  if len(got) < 3 {
      return fmt.Errorf("a run needs 3 numbers or more, and this has %d", len(got))
  }
  digits := ""
  for i, value := range got {
      if value < 0 || value > math.MaxInt32 {
          return fmt.Errorf("%d is not from 0 to 2^31 - 1", value)
      }
      if i >= 2 && value != got[i-2]+got[i-1] {
          return fmt.Errorf("%d is not the sum of %d and %d", value, got[i-2], got[i-1])
      }
      digits += strconv.Itoa(value)
  }
  if digits != num {
      return fmt.Errorf("the numbers spell %s, not %s", digits, num)
  }
  return nil

inputs:
  num: {len: [1, 200], alphabet: "0-9"}
draw:
  - num: {len: [1, 7], alphabet: "012"}
  - num: {len: [3, 14]}
  - num: {len: [10, 45]}
  - num: {len: [40, 200]}

# Most inputs become a run of about the drawn length, which may pass 2^31 by one
# number. Some of those get a zero put in, or lose their last digit.
build: |
  if rng.IntN(6) > 0 {
      small := func() int { return rng.IntN(int(math.Pow10(rng.IntN(min(len(num)/3, 9) + 2)))) }
      a, b := small(), small()
      pieces := []string{strconv.Itoa(a), strconv.Itoa(b)}
      for len(pieces) < 3 || b <= math.MaxInt32 && len(strings.Join(pieces, "")) < min(len(num), 189) {
          a, b = b, a+b
          pieces = append(pieces, strconv.Itoa(b))
      }
      switch i, last := rng.IntN(len(pieces)), len(pieces)-1; rng.IntN(8) {
      case 0:
          pieces[i] = "0" + pieces[i]
      case 1:
          pieces[last] = pieces[last][:len(pieces[last])-1]
      }
      num = strings.Join(pieces, "")
  }

examples:
  - args: {num: "2134711"}
    want: [2, 1, 3, 4, 7, 11]
  - args: {num: "12012"}
    want: [12, 0, 12]
  - args: {num: "1203"}
    want: []

cases:
  - {num: "0"}
  - {num: "11"}
  - {num: "000"}
  - {num: "0112"}
  - {num: "0123"}
  - {num: "1011"}
  # The sum is 2^31 - 1, and then 2^31.
  - {num: "214748364612147483647"}
  - {num: "214748364712147483648"}
  - {num: "021474836472147483647"}
  - {num: "021474836482147483648"}
  # 2^64 + 1, which wraps round to 1.
  - {num: "1844674407370955161712"}
  # A false start holds for four numbers.
  - {num: "022497224974499467491"}
  # The longest run.
  - num:
      "00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
  # A piece that is out of range must not read as a small number.
  - {num: "641452306937"}
  - {num: "2956605491149"}
