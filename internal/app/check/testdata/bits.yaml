format: 1
id: bits
title: Bit strings
statement: Return every string of `n` zeros and ones.
signature: func bits(n int) []string
goal: all
compare: any-order
path:
  about: the digits so far
  params: path string
  start: '""'
choices:
  about: either digit
  each: _, digit := range "01"
  next: path + string(digit)
end:
  about: the string is long enough
  when: len(path) == n
  answer: path
examples:
  - args: {n: 1}
    want: ["0", "1"]
