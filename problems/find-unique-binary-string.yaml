format: 1
id: find-unique-binary-string
title: A missing bit string
track: paths
difficulty: medium
leetcode: 1980
order: 80
statement: |
  `nums` holds n different strings, each made of n characters `0` or `1`. Return
  a string of n such characters that is not in `nums`. There always is one, and
  any one will do.
signature: func findDifferentBinaryString(nums []string) string
goal: first
compare: any-valid

hints:
  - >-
    Only n strings are taken. If you list the strings of n bits one after
    another, how many can you meet before a free one?
  - >-
    Put `nums` in a set. Build a string bit by bit, and look it up when it has n
    bits.
  - >-
    Have the search return whether it succeeded, and stop at every level as soon
    as it has. Undoing a choice after success takes the answer apart.
complexity:
  time: O(n^2)
  space: O(n)
  why: >-
    Only n strings are taken, so the search sees at most n+1 leaves, and each
    look-up reads n bits.
  calls: 3*len(nums) + 1
followups:
  - ask: Can you do it in O(n)?
    answer: >-
      Make bit i the opposite of bit i of nums[i]. The result differs from every
      string in some place.
  - ask: What if there are more strings than bits?
    answer: >-
      The diagonal no longer works, but of m+1 candidates one is free of any m
      strings, so the search still ends early.

path:
  about: the bits written so far
  state: |
    taken := make(map[string]bool, len(nums))
    for _, num := range nums {
        taken[num] = true
    }
    var path []rune
  show: string(path)

choices:
  about: a 0 or a 1
  each: _, bit := range "01"
  choose: |
    path = append(path, bit)
  undo: |
    path = path[:len(path)-1]

end:
  about: the string has n bits; it is the answer if nums does not hold it
  when: len(path) == len(nums)
  accept: len(path) == len(nums) && !taken[string(path)]
  answer: string(path)

valid: |
  switch {
  case strings.Trim(got, "01") != "":
      return fmt.Errorf("%q has a character other than 0 and 1", got)
  case len(got) != len(nums):
      return fmt.Errorf("%q has length %d, not %d", got, len(got), len(nums))
  case slices.Contains(nums, got):
      return fmt.Errorf("%q is in nums", got)
  }
  return nil

inputs:
  nums: {len: [1, 16], distinct: true, item: {len: [1, 16], alphabet: "01"}}
where: |
  !slices.ContainsFunc(nums, func(num string) bool { return len(num) != len(nums) })

draw:
  - nums: {len: [1, 5], item: {len: 16}}
  - nums: {len: [3, 16], item: {len: 16}}

# The strings are those that a search tries first, so that an early guess is seldom free.
build: |
  n := len(nums)
  all := 1<<n - 1
  pool := rng.Perm(min(n+rng.IntN(3), all+1))
  shape := rng.IntN(5)
  for i := range nums {
      value := pool[i]
      switch shape {
      case 0: // the highest
          value = all - value
      case 1: // both ends
          value = value/2 ^ value%2*all
      case 2: // at most one bit set
          value = 1 << value >> 1 & all
      }
      nums[i] = fmt.Sprintf("%0*b", n, value)
  }
  // With the highest string there too, one more than the greatest is no answer.
  if ones := strings.Repeat("1", n); rng.IntN(3) == 0 && !slices.Contains(nums, ones) {
      nums[rng.IntN(n)] = ones
  }

examples:
  - args: {nums: ["000", "110", "001"]}
    want: "010"
  - args: {nums: ["0"]}
    want: "1"

cases:
  - {nums: ["1"]}
  - {nums: ["00", "11"]}
  - {nums: ["11", "00"]}
  - {nums: ["10", "01"]}
  - {nums: ["011", "101", "110"]}
  - {nums: ["0000", "1111", "0101", "1010"]}
  # The opposite of each string is there too.
  - {nums: ["0011", "1100", "1011", "0100"]}
  # The first choice that fits fails only after two steps.
  - nums: ["11000", "10000", "00000", "01000", "00001"]
  # Most of the strings share a long run of zeros.
  - {nums: ["00000000001000", "11111111111111", "00000000000001", "00001000000000", "00000000000000",
      "10000000000000", "01000000000000", "10000000000010", "00000000000100", "00000000010000", "00100000000000",
      "00000001000000", "00010000000000", "00000010000000"]}
