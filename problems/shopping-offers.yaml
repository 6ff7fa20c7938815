format: 1
id: shopping-offers
title: Shopping offers
track: pruning
difficulty: medium
leetcode: 638
order: 430
statement: |
  You want exactly `needs[i]` of each item `i`, and one costs `price[i]`. The
  shop also sells bundles. Each row of `special` is one offer: how many of each
  item it holds, followed by the price of the whole. An offer holds at least
  one item, and may be bought any number of times.

  Return the least that you can pay. You may not end up with more of an item
  than you need, even if that would be cheaper.
signature: func shoppingOffers(price []int, special [][]int, needs []int) int
goal: min
compare: exact

hints:
  - >-
    Once you have settled which offers to buy, the rest of the bill is fixed.
    What is left to buy after one offer?
  - >-
    Subtract an offer from the needs, recurse, and add it back. The order of
    purchases does not matter, so never go back to an earlier offer.
  - >-
    The same offer may be bought again, but none may take a need below zero.
    An offer can be a bad deal, so try paying list price for the rest at every
    node, and not only where no offer fits.
stepup: >-
  Order the purchases by the first item still needed, buying it singly or in an
  offer, and remember the cheapest bill for each remainder.
complexity:
  time: O(m * n * C(m+s, s))
  space: O(n + s)
  why: >-
    A path is a multiset of the m offers, no longer than the s things needed,
    and a call tests each offer on n kinds of item.
  calls: choose(len(special)+len(needs)*slices.Max(needs), len(special))
followups:
  - ask: What would you remember between calls?
    answer: >-
      The cheapest way to buy each remainder. There are only as many as the
      product of need+1 over the items.
  - ask: Why not always take the offer that saves most?
    answer: It can use up items that two other offers need, which together save more.

path:
  about: the offers bought so far, what they cost, and what is still needed
  state: |
    var path []int // indexes into special
    left := slices.Clone(needs)
  params: from, paid int
  start: 0, 0

choices:
  about: the last offer bought and those after it, if they fit and save money
  each: i := from; i < len(special); i++
  let: bundle, cost := special[i][:len(price)], special[i][len(price)]
  skip:
    - when: exceeds(bundle, left)
      why: this offer holds more of an item than is still needed
    - when: cost >= listPrice(bundle, price)
      why: the same items cost no more one by one
    - bound: paid + cost
      why: the offers alone would cost as much as the best bill so far
  choose: |
    path = append(path, i)
    addTimes(left, bundle, -1)
  next: i, paid + cost
  undo: |
    addTimes(left, bundle, 1)
    path = path[:len(path)-1]

end:
  about: any node can finish by buying what is left at list price
  accept: true
  answer: paid + listPrice(left, price)

scene:
  as: list
  of: special
  tries: special[i], i

helpers: |
  // listPrice is the cost of the counted items, bought one by one.
  func listPrice(counts, price []int) (total int) {
      for item, count := range counts {
          total += count * price[item]
      }
      return total
  }

  // exceeds reports whether bundle holds more of some item than limit does.
  func exceeds(bundle, limit []int) bool {
      for item, count := range bundle {
          if count > limit[item] {
              return true
          }
      }
      return false
  }

  // addTimes adds a multiple of bundle to counts.
  func addTimes(counts, bundle []int, times int) {
      for item, count := range bundle {
          counts[item] += times * count
      }
  }

inputs:
  price: {len: [1, 6], values: [0, 10]}
  special: {rows: [1, 100], cols: [2, 7], values: [0, 50]}
  needs: {len: [1, 6], values: [0, 10]}
where: |
  len(needs) == len(price) && !slices.ContainsFunc(special, func(offer []int) bool {
      return len(offer) != len(price)+1 || slices.Max(offer[:len(price)]) == 0
  })
draw:
  - price: {len: [1, 2], values: [1, 6]}
    special: {rows: [1, 3], cols: 7, values: [0, 3]}
    needs: {len: 6, values: [0, 6]}
  - price: {len: [2, 3]}
    special: {rows: [2, 5], cols: 7, values: [0, 2]}
    needs: {len: 6, values: [1, 4]}
  - price: {len: [2, 3], values: [2, 10]}
    special: {rows: [3, 8], cols: 7, values: [0, 5]}
    needs: {len: 6, values: [4, 10]}
  - price: {len: [4, 6]}
    special: {rows: [3, 12], cols: 7, values: [0, 2]}
    needs: {len: 6, values: [1, 5]}
  - price: {len: [5, 6], values: [0, 4]}
    special: {rows: [20, 100], cols: 7, values: [0, 6]}
    needs: {len: 6, values: [5, 10]}

# Cut each row to the number of items, and price offers from half their worth to a little over it.
build: |
  items := len(price)
  needs = needs[:items]
  for i, row := range special {
      bundle := row[:items]
      if slices.Max(bundle) == 0 {
          bundle[rng.IntN(items)] = 2
      }
      worth := listPrice(bundle, price)
      special[i] = append(bundle, min(50, worth/2+rng.IntN(worth*2/3+2)))
  }
  // Lower the needs until even a search that buys offers in every order ends soon.
  var effort func(budget int) int
  effort = func(budget int) int {
      spent := len(special)
      for _, offer := range special {
          if bundle := offer[:items]; spent < budget && !exceeds(bundle, needs) {
              addTimes(needs, bundle, -1)
              spent += effort(budget - spent)
              addTimes(needs, bundle, 1)
          }
      }
      return spent
  }
  for effort(50_000) >= 50_000 {
      needs[slices.Index(needs, slices.Max(needs))] /= 2
  }

examples:
  - args: {price: [4, 3], special: [[2, 1, 8], [0, 2, 5]], needs: [4, 3]}
    want: 19
  - args: {price: [6, 2], special: [[3, 1, 7], [1, 1, 9]], needs: [2, 1]}
    want: 14

cases:
  - {price: [5], special: [[1, 2]], needs: [0]}
  - {price: [0, 0], special: [[1, 1, 3]], needs: [2, 2]}
  - {price: [7, 7], special: [[1, 1, 0]], needs: [3, 2]}
  - {price: [10], special: [[1, 9]], needs: [10]}
  - {price: [10], special: [[50, 1], [11, 0]], needs: [10]}
  # The offer that saves most is not part of the best bill.
  - {price: [5], special: [[3, 8], [2, 6]], needs: [4]}
  - {price: [9, 2, 7], special: [[0, 1, 0, 1], [1, 0, 10, 3], [1, 0, 0, 8]], needs: [2, 1, 10]}
  - {price: [10, 10, 10, 10, 10, 10], special: [[50, 50, 50, 50, 50, 50, 50]], needs: [10, 10, 10, 10, 10, 10]}
  - price: [10, 9, 8, 7, 6, 5]
    special: [[2, 3, 2, 0, 0, 0, 41], [0, 0, 0, 3, 3, 3, 39], [1, 2, 1, 2, 1, 2, 50], [4, 0, 3, 0, 4, 0, 48], [0, 5, 0, 4, 0, 5, 50]]
    needs: [10, 10, 10, 10, 10, 10]
  # Written with no separator, the needs [1, 0, 10] and [10, 1, 0] are the same key.
  - {price: [5, 5, 1], special: [[9, 1, 0, 49], [0, 0, 10, 1]], needs: [10, 1, 10]}
  # So are [0, 10] and [10, 0], if each need is written one higher.
  - {price: [1, 5], special: [[10, 0, 9], [0, 10, 1]], needs: [10, 10]}
  - {price: [5, 1], special: [[10, 0, 1], [0, 10, 9]], needs: [10, 10]}
  # A need of 10 spills into the next decimal digit, either way.
  - {price: [0, 1], special: [[0, 5, 1], [1, 0, 0]], needs: [2, 10]}
  - {price: [1, 0], special: [[5, 0, 1], [0, 1, 0]], needs: [10, 2]}
  # Different offers that read alike, as digits or in base 11.
  - {price: [5, 5], special: [[11, 0, 1], [1, 10, 2]], needs: [1, 10]}
  - {price: [5, 5], special: [[0, 12, 1], [1, 1, 2]], needs: [1, 1]}
  # Six large needs, with bills of over 255 on the way.
  - needs: [9, 8, 7, 9, 6, 8]
    price: [9, 8, 7, 10, 8, 7]
    special: [[0, 0, 1, 1, 0, 1, 7], [3, 2, 5, 2, 5, 1, 2], [1, 1, 5, 1, 5, 3, 14], [2, 1, 0, 0, 0, 1, 50],
      [1, 1, 0, 0, 0, 0, 32], [5, 2, 1, 4, 3, 0, 35]]
  - needs: [7, 8, 7, 8, 10, 7]
    price: [10, 9, 6, 8, 10, 10]
    special: [[0, 1, 0, 1, 0, 1, 32], [1, 0, 0, 1, 1, 2, 13], [8, 7, 5, 6, 2, 6, 15], [1, 0, 1, 1, 0, 1, 39],
      [0, 6, 2, 4, 0, 3, 42], [2, 0, 0, 1, 0, 0, 1]]
  # A key that runs the needs together goes wrong, also with only the useful offers and the cheapest first.
  - {price: [2, 2, 3], special: [[9, 1, 0, 5], [0, 0, 1, 1]], needs: [10, 1, 10]}
  # Full needs, and offers that come twice.
  - price: [7, 0, 10]
    special: [[2, 1, 2, 31], [2, 0, 2, 23], [2, 1, 2, 31], [0, 0, 1, 3], [0, 0, 1, 3], [2, 1, 3, 31]]
    needs: [10, 10, 10]
  # Different needs that are one text when joined with no separator.
  - {price: [10, 10], special: [[2, 0, 13], [1, 10, 10], [2, 0, 13]], needs: [10, 10]}
  # A slip in a sort's comparison shows only where there is much to sort.
  - {price: [10, 10], special: [[1, 3, 21], [2, 2, 33], [2, 2, 25]], needs: [10, 10]}
  - price: [4, 1, 0, 2, 4]
    special: [[1, 0, 2, 1, 2, 11], [1, 2, 1, 1, 2, 9], [1, 0, 1, 2, 0, 7], [2, 1, 1, 1, 1, 11], [6, 1, 0, 2, 1, 29],
      [6, 0, 1, 1, 6, 33], [0, 0, 0, 0, 1, 2], [0, 0, 1, 2, 2, 10], [6, 6, 2, 2, 2, 39], [2, 1, 2, 6, 0, 15],
      [2, 6, 1, 6, 1, 30], [0, 1, 1, 1, 2, 8], [2, 2, 2, 1, 1, 13], [2, 0, 1, 6, 0, 14], [6, 2, 1, 6, 6, 38],
      [2, 2, 6, 2, 2, 23], [0, 0, 0, 6, 6, 18], [0, 0, 1, 2, 2, 15], [1, 1, 1, 0, 0, 6], [1, 0, 1, 2, 1, 9]]
    needs: [5, 3, 3, 4, 3]
