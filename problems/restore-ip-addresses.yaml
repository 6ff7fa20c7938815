format: 1
id: restore-ip-addresses
title: Restore IP addresses
track: cuts
difficulty: medium
leetcode: 93
order: 260
lists: [programmercarl]
statement: |
  An IPv4 address has lost its dots, and the digits `s` remain. Return every
  address that it could have been, using all the digits in their order.

  An address is four numbers from 0 to 255 with dots between them. No number
  has a leading zero: `0` is allowed, but `00` and `07` are not.
signature: func restoreIpAddresses(s string) []string
goal: all
compare: any-order

hints:
  - Cut one part off the front at a time. How long can a part be?
  - >-
    Keep the parts so far and the index of the first unused digit. Once a part
    is invalid, more digits cannot mend it.
  - >-
    An answer needs four parts and no digits left, both at once. Check that
    `0` and `255` pass as parts, and that `01` and `256` do not.
complexity:
  time: O(1)
  space: O(1)
  why: >-
    There are four parts of at most three lengths each, so at most 81 ways to
    cut, however long the text is.
  calls: 1 + 3 + 9 + 27 + 81
followups:
  - ask: How could you prune earlier?
    answer: With p parts still to cut, between p and 3p digits must be left.
  - ask: What if there are k parts, and you need only the count?
    answer: >-
      Remember the count for each position and number of parts left: O(n * k).

path:
  about: the parts of the address cut off so far
  state: var path []string
  params: start int
  start: 0

choices:
  about: where the next part ends
  each: end := start + 1; end <= len(s); end++
  let: part := s[start:end]
  stop:
    - when: len(part) > 1 && part[0] == '0'
      why: this part has a leading zero, and so has every longer one
    - when: len(part) > 3 || len(part) == 3 && part > "255"
      why: this part is above 255, and so is every longer one
  choose: path = append(path, part)
  next: end
  undo: path = path[:len(path)-1]

end:
  about: there are four parts, which are an address if they use every digit
  when: len(path) == 4
  accept: len(path) == 4 && start == len(s)
  answer: strings.Join(path, ".")

scene:
  as: cuts
  of: s
  tries: s[start:end]

inputs:
  s: {len: [1, 20], alphabet: "0-9"}
draw:
  - s: {len: [3, 9], alphabet: "01"}
  - s: {len: [4, 12], alphabet: "0256"}
  - s: {len: [7, 13], alphabet: "12"}
  - s: {len: [4, 10]}
  - s: {}

examples:
  - args: {s: "80443"}
    want: ["8.0.4.43", "8.0.44.3", "80.4.4.3"]
  - args: {s: "127001"}
    want: ["12.70.0.1", "127.0.0.1"]
  - args: {s: "512"}
    want: []

cases:
  - {s: "0"}
  - {s: "0000"}
  - {s: "00000"}
  - {s: "010010"}
  - {s: "255255255255"}
  - {s: "256255255255"}
  - {s: "255256255255"}
  - {s: "255255256255"}
  - {s: "255255255256"}
  - {s: "2552552552551"}
  - {s: "199249250100"}
  - {s: "11111111111111111111"}
  - {s: "99999999999999999999"}
