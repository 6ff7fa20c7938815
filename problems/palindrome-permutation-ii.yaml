format: 1
id: palindrome-permutation-ii
title: Palindromes from given letters
track: permutations
difficulty: medium
leetcode: 267
order: 220
statement: |
  Return every palindrome that uses exactly the letters of `s`, each as often as
  `s` has it. A palindrome reads the same from both ends. Return each one once.
signature: func generatePalindromes(s string) []string
goal: all
compare: any-order

hints:
  - >-
    Sixteen letters have too many orderings to test. How much of a palindrome
    can you choose freely?
  - >-
    The left half fixes the right half. Count the letters, and place them a pair
    at a time; choosing among letters, not positions, avoids repeats.
  - >-
    Order half of the letters and mirror them. A letter with an odd count leaves
    one for the middle, and its pairs still go in the halves. Two odd counts
    mean that there is no answer.
complexity:
  time: O(n * (n/2)!)
  space: O(n)
  why: Only the n/2 letters of one half are ordered, and each answer takes n to write.
  calls: 3 * fact(len(s)/2)
followups:
  - ask: How do you tell whether there is any answer?
    answer: At most one letter may have an odd count. One pass decides it.
  - ask: How many answers are there?
    answer: (n/2)! divided by the factorial of each letter's number of pairs.

path:
  about: the left half of the palindrome so far
  state: |
    left := map[rune]int{}
    for _, letter := range s {
        left[letter]++
    }
    letters := slices.Sorted(maps.Keys(left))
    var half, middle []rune
    for _, letter := range letters {
        if left[letter]%2 == 1 {
            middle = append(middle, letter)
        }
    }
  show: string(half)

choices:
  about: each different letter, to stand next in the left half and opposite in the right
  each: _, letter := range letters
  stop:
    - when: len(middle) > 1
      why: several letters have an odd count, and only one can stand in the middle
  skip:
    - when: left[letter] < 2
      why: no pair of this letter is left
  choose: |
    left[letter] -= 2
    half = append(half, letter)
  undo: |
    half = half[:len(half)-1]
    left[letter] += 2

end:
  about: the left half is full, and its mirror image completes the palindrome
  when: len(half) == len(s)/2
  answer: mirrored(half, middle)

scene:
  as: list
  of: s
  tries: letter

helpers: |
  // mirrored joins half, middle, and half read backwards.
  func mirrored(half, middle []rune) string {
      whole := slices.Concat(half, middle, half)
      slices.Reverse(whole[len(half)+len(middle):])
      return string(whole)
  }

inputs:
  s: {len: [1, 16], alphabet: a-z}

draw:
  - s: {alphabet: ab}
  - s: {alphabet: abmyz}
  - s: {len: [1, 13]}

# Most inputs are shuffled palindromes. Some of those have one letter changed.
build: |
  if rng.IntN(5) > 0 {
      b := []byte(s)
      copy(b[(len(b)+1)/2:], b[:len(b)/2])
      if rng.IntN(5) == 0 {
          b[0] = byte('a' + rng.IntN(26))
      }
      rng.Shuffle(len(b), func(i, j int) { b[i], b[j] = b[j], b[i] })
      s = string(b)
  }

examples:
  - args: {s: llvee}
    want: [elvle, level]
  - args: {s: moon}
    want: []

cases:
  - {s: z}
  - {s: aa}
  - {s: ab}
  - {s: aaa}
  - {s: aaazz}
  - {s: aaabbb}
  - {s: aaabbbccc}
  - {s: zzzzzzzzzzzzzzzz}
  - {s: abcdefghijklmnop}
  - {s: aabbccddeeffgghz}
  - {s: abcdefghabcdefgh}
  # Letters from all along the alphabet, which four bits cannot tell apart.
  - {s: abqrabqr}
  - {s: lfvwnvllfvwnvl}
