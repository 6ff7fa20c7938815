format: 1
id: score
title: The coins themselves
statement: Return a smallest handful of the coins that pays the total, or [-1].
signature: func handful(coins []int, total int) []int
goal: min
compare: any-valid
none: [-1]
path: {about: the coins so far, state: "var path []int", params: left int, start: total}
choices:
  about: any coin
  each: _, coin := range coins
  skip: {when: coin > left}
  choose: path = append(path, coin)
  next: left - coin
  undo: path = path[:len(path)-1]
end:
  about: all is paid
  when: left == 0
  answer: slices.Clone(path)
  score: len(path)
finish: |
  if found {
      slices.Sort(result)
  }
valid: |
  for _, coin := range got {
      if !slices.Contains(coins, coin) {
          return errors.New("there is no such coin")
      }
      total -= coin
  }
  if total != 0 || len(got) > len(want) {
      return errors.New("it is not a smallest handful that pays the total")
  }
  return nil
examples:
  - {args: {coins: [1, 2, 3, 4], total: 6}, want: [3, 3]}
  - {args: {coins: [2], total: 3}, want: [-1]}
