format: 1
id: stickers-to-spell-word
title: Fewest stickers to spell a word
track: memo
difficulty: hard
leetcode: 691
order: 520
statement: |
  A shop sells each of `stickers` in any number. You may cut the stickers that you
  buy into single letters, and use those in any order or throw them away.

  Return the fewest stickers with which you can spell `target`, or -1 if it cannot
  be done.
signature: func minStickers(stickers []string, target string) int
goal: min
none: -1
compare: exact

hints:
  - >-
    Buy one sticker, and cross out every letter that it supplies. What remains
    is the same problem with a shorter target.
  - >-
    Some sticker must supply the first letter that is left, and the order of
    buying does not matter. So try only the stickers that hold that letter.
  - >-
    Many purchases leave the same letters. Keep a memo whose key is all that is
    left, repeats included. Store the fewest stickers that it needs, and never add
    1 to a -1; or the fewest that reached it, and go on only with fewer.

complexity:
  time: O(m * t * 2^t)
  space: O(t * 2^t)
  why: >-
    What is left is one of at most 2^t subsets of the target's t letters. The memo
    solves each once, by trying m short stickers.
  calls: len(stickers) * len(target) * pow(2, len(target))

followups:
  - ask: Why is it safe to try only stickers with the first letter left?
    answer: >-
      Some sticker must supply that letter, and the order of the stickers does not
      matter, so it may as well come next.
  - ask: Could you search breadth first?
    answer: >-
      Yes. Let what is left be a vertex and a sticker an edge; the answer is the
      distance from the target to nothing.
  - ask: Which stickers can be dropped beforehand?
    answer: >-
      Count only letters that the target needs. A sticker is needless if another one
      that you keep has at least as many of each.

path:
  about: the letters that are still to be spelled, and the number of stickers bought
  params: left string, bought int
  start: target, 0
  show: left

memo:
  about: all the letters that are left to spell
  key: left
  sofar: bought

choices:
  about: the stickers that hold the first letter left
  each: _, sticker := range stickers
  skip:
    - when: |
        !strings.Contains(sticker, left[:1])
      why: this sticker lacks the first letter left
  next: without(left, sticker), bought + 1

end:
  about: nothing is left to spell
  when: left == ""
  answer: bought

scene:
  as: list
  of: stickers
  tries: sticker, slices.Index(stickers, sticker)

helpers: |
  // without crosses one letter out of word for each letter of sticker that it has.
  func without(word, sticker string) string {
      for i := range len(sticker) {
          word = strings.Replace(word, sticker[i:i+1], "", 1)
      }
      return word
  }

inputs:
  stickers: {len: [1, 50], item: {len: [1, 10], alphabet: a-z}}
  target: {len: [1, 15], alphabet: a-z}
draw:
  - {stickers: {len: [1, 3], item: {len: [1, 3], alphabet: abz}}, target: {len: [1, 6], alphabet: abz}}
  - {stickers: {len: [2, 6], item: {len: [2, 4], alphabet: a-e}}, target: {len: [4, 10], alphabet: a-e}}
  - {stickers: {len: [4, 8], item: {len: [2, 5], alphabet: s-z}}, target: {len: [6, 12], alphabet: s-z}}
  - {stickers: {len: [6, 14], item: {len: [4, 10]}}, target: {len: [3, 10]}}

examples:
  - args: {stickers: [ban, nap, cab], target: banana}
    want: 3
  - args: {stickers: [abcd, abe, cdf], target: abcdef}
    want: 2
  - args: {stickers: [sun, moon], target: mars}
    want: -1

cases:
  - {stickers: [a], target: aaaaaaaaaaaaaaa}
  - {stickers: [aaaaaaaaaa], target: aaaaaaaaaaaaaaa}
  - {stickers: [ab, b], target: abz}
  # Every sticker helps, so the same letters are left in very many ways.
  - {stickers: [ab, ac, ad, ae, af, ag, ah, bi, bj, bk, bl, bm, bn], target: aaaaaaabbbbbbbc}
  # Ten of one letter, and a few of others.
  - {stickers: [babcbbbbb, bbccccc, caaaaa, aaaaaaa], target: bbbbbbbbbbacaa}
  # The sticker that covers most is not worth buying, or not twice.
  - {stickers: [babd, ed, aa, bf], target: ffebabda}
  - {stickers: [ia, idg, agd], target: gdgiaadi}
  # Every sticker leaves the same letters, so a search must notice what it has met before.
  - {stickers: [ab, ac, ad, ae, af, ag, ah, ai], target: aaaaaaaaaaaaaaa}
  # No order of the stickers ever gives the last letter, so a memo must remember failures too.
  - {stickers: [a, b, c, d, e, f, g, h, i, j, k, l], target: abcdefghijklz}
  # The search must go back more than 512 times.
  - {stickers: [ag, ad, ac, ae, af, ab, ah, bi, bj, bk, bl, bm, bn], target: aaaaaaabbbbbbbc}
  # Different states that are one number in base 5.
  - {stickers: [uvz, zwux, sy, us, ssss, twxx, yzss], target: zzxtttssss}
