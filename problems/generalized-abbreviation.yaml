format: 1
id: generalized-abbreviation
title: Every abbreviation of a word
track: subsets
difficulty: medium
leetcode: 320
order: 155
statement: |
  To abbreviate a word, hide any of its letters, and write in place of each
  unbroken run of hidden letters how long it is. So `stone` may become `s3e`,
  `2o2` or `5`, or stay as it is. It cannot become `s12e`, with 1 and 2 side by
  side, since those three letters are one run.

  Return every abbreviation of `word`.
signature: func generateAbbreviations(word string) []string
goal: all
compare: any-order

hints:
  - >-
    Each letter is either hidden or kept, so there is one abbreviation for each
    subset of the letters.
  - >-
    When you hide a letter, you cannot yet tell how long its run will be. Write
    nothing, and pass the count so far to the next call.
  - >-
    Write the pending count before a letter that you keep, and once more at the
    end of the word, but never a 0. A count may have two digits, so undo by
    going back to the old length.

complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    Each of the n letters is hidden or kept, which gives 2^n texts of up to n
    characters. The stack is n deep.
  calls: pow(2, len(word)+1) - 1

followups:
  - ask: Can you do it without recursion?
    answer: >-
      Count from 0 to 2^n - 1, hide letter i if bit i is set, and write each run of
      set bits as its length.
  - ask: How would you check one abbreviation against a word?
    answer: >-
      Walk both with two indexes in O(n). Read a whole number at a time, refuse a
      leading zero, and jump that many letters.

path:
  about: the text written so far, and the count of hidden letters not yet written
  state: var path []byte
  params: at, pending int
  start: 0, 0
  show: string(path)

choices:
  about: whether to hide the next letter or keep it
  each: _, keep := range []bool{false, true}
  let: |
    text, hidden := "", pending+1
    if keep {
        text, hidden = countText(pending)+word[at:at+1], 0
    }
  choose: path = append(path, text...)
  next: at + 1, hidden
  undo: path = path[:len(path)-len(text)]

end:
  about: every letter is decided; a count may still be pending
  when: at == len(word)
  answer: string(path) + countText(pending)

scene:
  as: list
  of: word
  tries: word[at], at

helpers: |
  // countText is what stands for a run of n hidden letters.
  func countText(n int) string {
      if n == 0 {
          return ""
      }
      return strconv.Itoa(n)
  }

inputs:
  word: {len: [1, 15], alphabet: a-z}
draw:
  - word: {len: [1, 5], alphabet: ab}
  - word: {len: [1, 7]}

examples:
  - args: {word: sun}
    want: ["3", "2n", "1u1", "1un", "s2", "s1n", "su1", "sun"]
  - args: {word: q}
    want: ["1", "q"]

cases:
  - {word: aaaa}
  # Counts of two digits, at the end of the word and before a letter.
  - {word: background}
  - {word: backtracking}
  - {word: uncopyrightable}
