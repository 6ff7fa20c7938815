format: 1
id: bits
title: 二进制串
track: warm-up
difficulty: easy
statement: |
  Return every string of `n` zeros and ones.
signature: func bitStrings(n int) []string
goal: all
compare: any-order

path:
  about: the digits chosen so far
  state: var path []byte

choices:
  about: a zero or a one
  each: _, digit := range []byte("01")
  choose: path = append(path, digit)
  undo: path = path[:len(path)-1]

end:
  about: the path has n digits
  when: len(path) == n
  answer: string(path)

inputs:
  n: {values: [1, 4]}

examples:
  - args: {n: 1}
    want: ["0", "1"]
