format: 1
id: word-break-ii
title: Word break II
track: cuts
difficulty: hard
leetcode: 140
order: 270
lists: [neetcode250, labuladong]
statement: |
  The text `s` was typed without spaces. Return every sentence that it could be:
  `s` with single spaces put in so that each word is in `wordDict`. A word may
  appear any number of times. The sentences have at most 100,000 characters in all.
signature: func wordBreak(s string, wordDict []string) []string
goal: all
compare: any-order

hints:
  - Which words could the sentence begin with? What remains after each of them?
  - >-
    Keep the words so far and the index of the first unread letter. Join the
    words with spaces only when the text is used up.
  - >-
    One word can be the beginning of another, so go on trying after the first
    match. Do not cross a word off once it is used: it may come again.

path:
  about: the words read off the front so far
  state: |
    var path []string
    known := map[string]bool{}
    for _, word := range wordDict {
        known[word] = true
    }
  params: start int
  start: 0

choices:
  about: where the next word ends
  each: end := start + 1; end <= len(s); end++
  let: word := s[start:end]
  skip:
    - when: "!known[word]"
      why: this is not a word, though a longer piece may be
  choose: path = append(path, word)
  next: end
  undo: path = path[:len(path)-1]

end:
  about: every letter belongs to a word
  when: start == len(s)
  answer: strings.Join(path, " ")

inputs:
  s: {len: [1, 20], alphabet: a-z}
  wordDict: {len: [1, 1000], distinct: true, item: {len: [1, 10], alphabet: a-z}}
# At most 13 letters, or words of two letters and more, keep the answer within its limit.
draw:
  - s: {len: [1, 10], alphabet: ab}
    wordDict: {len: [1, 7], item: {len: [1, 3], alphabet: ab}}
  - s: {len: [1, 13], alphabet: abc}
    wordDict: {len: [2, 12], item: {len: [1, 3], alphabet: abc}}
  - wordDict: {len: [1, 12], item: {len: [2, 10], alphabet: a-z}}

# Mostly spell the text from the words, and now and then spoil one letter.
build: |
  if rng.IntN(5) > 0 {
      var text []byte
      for range 20 {
          if word := wordDict[rng.IntN(len(wordDict))]; len(text) == 0 || len(text)+len(word) <= len(s) {
              text = append(text, word...)
          }
      }
      if rng.IntN(5) == 0 {
          text[rng.IntN(len(text))] = s[0]
      }
      s = string(text)
  }

examples:
  - args: {s: nowhere, wordDict: ["no", now, here, where, nowhere]}
    want: [no where, now here, nowhere]
  - args: {s: byebye, wordDict: [by, bye]}
    want: [bye bye]
  - args: {s: seaside, wordDict: [seas, side]}
    want: []

cases:
  - {s: a, wordDict: [a]}
  - {s: a, wordDict: [aa]}
  - {s: abcdefghijabcdefghij, wordDict: [abcdefghij, abcde, fghij]}
  - {s: aaaaaaaaaaaaaaaaa, wordDict: [a, aa]}
  - {s: aaaaaaaaaaaaaaaabaaa, wordDict: [a, aa, aaa, aaaa, aaaaa, aaaaaaaaaa]}
