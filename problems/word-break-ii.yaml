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
stepup: Remember each position from which no sentence can be finished.
complexity:
  time: O(n * 2^n)
  space: O(n + w)
  why: >-
    Each of the n-1 gaps may be a space or not, and a sentence takes O(n) to
    write. The set holds w words.
  calls: pow(2, len(s))
followups:
  - ask: What if you need only to know whether a sentence exists?
    answer: >-
      Work out once for each position whether the rest can be broken: O(n^2)
      look-ups.
  - ask: Which input is slow though it has no answer?
    answer: >-
      Many a's and then a b, with the words a, aa, aaa and so on. Remember the
      positions that lead nowhere.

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

scene:
  as: cuts
  of: s
  tries: s[start:end]

helpers: |
  // answerSize counts the characters of all the sentences without listing them, to check the limit on inputs.
  func answerSize(s string, wordDict []string) int {
      // Both are about the sentences for s[:i], with a space after every word.
      sentences, size := make([]int, len(s)+1), make([]int, len(s)+1)
      sentences[0] = 1
      for i := range len(s) {
          for _, word := range wordDict {
              if strings.HasPrefix(s[i:], word) {
                  sentences[i+len(word)] += sentences[i]
                  size[i+len(word)] += size[i] + sentences[i]*(len(word)+1)
              }
          }
      }
      return size[len(s)] - sentences[len(s)]
  }

inputs:
  s: {len: [1, 20], alphabet: a-z}
  wordDict: {len: [1, 1000], distinct: true, item: {len: [1, 10], alphabet: a-z}}
where: answerSize(s, wordDict) <= 100000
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
  # The longest sentence.
  - {s: aaaaaaaaaaaaaaaaaaaa, wordDict: ["a"]}
  # Words that are one number if a letter counts for only ten times the next.
  - {s: "k", wordDict: [aa]}
