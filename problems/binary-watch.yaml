format: 1
id: binary-watch
title: Times on a binary watch
track: subsets
difficulty: easy
leetcode: 401
order: 115
statement: |
  A watch has ten lights. Four are worth 1, 2, 4 and 8 hours, and six are worth
  1, 2, 4, 8, 16 and 32 minutes. The lights that are on add up to the time, whose
  hour is from 0 to 11 and whose minute is from 0 to 59.

  Return every time at which exactly `turnedOn` lights are on. Write the hour
  without padding and the minute with two digits, as in `1:05` and `10:30`.
signature: func readBinaryWatch(turnedOn int) []string
goal: all
compare: any-order

hints:
  - >-
    Put the ten lights in one row. You are choosing `turnedOn` of them, and the
    order of choosing does not matter.
  - >-
    Turn on only lights after the last one that you chose, and carry the hour
    and the minute that they add up to.
  - >-
    More lights can only add, so give up a choice as soon as the hour passes 11
    or the minute 59. Minutes never carry into the hour, and no lights at all is
    a time too.

complexity:
  time: O(1)
  space: O(1)
  why: >-
    Ten lights have only 2^10 subsets, and the search meets each of the 720 valid
    times at most once.
  calls: 720

followups:
  - ask: Can you do it without a search?
    answer: >-
      Loop over the 720 times, and keep those whose hour and minute have turnedOn
      set bits between them.
  - ask: Why do nine lights give nothing?
    answer: >-
      An hour up to 11 has at most three set bits, and a minute up to 59 at most
      five.

path:
  about: the lights turned on so far, and the time that they show
  state: |
    lights := []struct{ hours, minutes int }{
        {1, 0}, {2, 0}, {4, 0}, {8, 0},
        {0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {0, 32},
    }
    var path []int
  params: from, hour, minute int
  start: 0, 0, 0

choices:
  about: the lights after the last one turned on
  each: i := from; i < len(lights); i++
  let: h, m := hour+lights[i].hours, minute+lights[i].minutes
  skip:
    - when: h > 11
      why: this light would take the hour past 11
    - when: m > 59
      why: this light would take the minute past 59
  choose: path = append(path, i)
  next: i + 1, h, m
  undo: path = path[:len(path)-1]

end:
  about: enough lights are on
  when: len(path) == turnedOn
  answer: |
    fmt.Sprintf("%d:%02d", hour, minute)

inputs:
  turnedOn: {values: [0, 10]}

examples:
  - args: {turnedOn: 0}
    want: ["0:00"]
  - args: {turnedOn: 8}
    want: ["7:31", "7:47", "7:55", "7:59", "11:31", "11:47", "11:55", "11:59"]
  - args: {turnedOn: 10}
    want: []
