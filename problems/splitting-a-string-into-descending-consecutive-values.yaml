format: 1
id: splitting-a-string-into-descending-consecutive-values
title: Splitting a string into descending consecutive values
track: cuts
difficulty: medium
leetcode: 1849
order: 280
statement: |
  Report whether the digits `s` can be cut into a countdown: two or more pieces,
  each worth exactly one less than the piece before it. A piece may have leading
  zeros, so `007` is worth 7.
signature: func splitString(s string) bool
goal: exists
compare: exact

hints:
  - Once the first piece is chosen, what do you know about all the others?
  - >-
    Pass on where the uncut digits start and what the last piece was worth.
    Any value will do for the first piece; a later one must be one less.
  - >-
    The whole text as one piece is no countdown. Twenty digits overflow an
    `int64`, so stop a piece once its value is too large to be of use; a first
    piece that leaves a digit over fits a `uint64`. Judge by value, not length:
    zeros can pad a piece.
complexity:
  time: O(n^3)
  space: O(n)
  why: >-
    Each of n first pieces fixes all later values, so it leads to at most n
    calls, which read up to n digits each.
  calls: 1 + len(s)*(len(s)+1)/2
followups:
  - ask: Why is this not exponential?
    answer: >-
      Only the first cut is free. After it one length gives the value that is
      due, unless that is 0, which nothing can follow.
  - ask: What if the text has thousands of digits?
    answer: >-
      Keep values as strings without leading zeros, subtract one by hand, and
      compare text.

path:
  about: the pieces of the countdown so far
  state: var path []int64
  params: start int
  start: 0

choices:
  about: where the next piece ends
  before: var value int64
  each: end := start + 1; end <= len(s); end++
  let: value = value*10 + int64(s[end-1]-'0')
  stop:
    - when: value >= 1e10
      why: a value this large and its neighbour need more than 20 digits, and going on could overflow
  skip:
    - when: len(path) > 0 && value != path[len(path)-1]-1
      why: this piece is not one less than the piece before it
  choose: path = append(path, value)
  next: end
  undo: path = path[:len(path)-1]

end:
  about: no digit is left, which makes a countdown if there are two pieces or more
  when: start == len(s)
  accept: start == len(s) && len(path) >= 2

scene:
  as: cuts
  of: s
  tries: s[start:end]

inputs:
  s: {len: [1, 20], alphabet: "0-9"}
draw:
  - s: {len: [1, 8], alphabet: "012"}
  - s: {}

# Mostly write a countdown padded with zeros, and now and then spoil one digit.
build: |
  if rng.IntN(4) > 0 {
      var text []byte
      for value := 1 + rng.IntN(1<<(1+rng.IntN(len(s)+1))); value >= 0; value-- {
          piece := strings.Repeat("0", rng.IntN(2)*rng.IntN(4)) + strconv.Itoa(value)
          if len(text) > len(s) || len(text)+len(piece) > 20 {
              break
          }
          text = append(text, piece...)
      }
      if rng.IntN(4) == 0 {
          text[rng.IntN(len(text))] = s[0]
      }
      s = string(text)
  }

examples:
  - args: {s: "1110009"}
    want: true
  - args: {s: "753"}
    want: false
  - args: {s: "8"}
    want: false

cases:
  - {s: "0"}
  - {s: "00"}
  - {s: "10"}
  - {s: "100"}
  - {s: "105"}
  - {s: "1098"}
  - {s: "21021"}
  - {s: "200100"}
  - {s: "9876543210"}
  - {s: "42949672970"}
  - {s: "14294967296"}
  - {s: "99999999999999999998"}
  - {s: "99999999999999999999"}
  - {s: "18446744073709551615"}
  - {s: "92233720368547758080"}
  - {s: "00000000000000000000"}
  - {s: "00000000000000000010"}
  - {s: "20000000000000000001"}
  - {s: "1000000000999999999"}
  # A piece that is too large to read must not count as 0.
  - {s: "19911119119111911991"}
