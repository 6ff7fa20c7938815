format: 1
id: optimal-account-balancing
title: Settle debts in the fewest transfers
track: pruning
difficulty: hard
leetcode: 465
order: 463
statement: |
  Each row `[from, to, amount]` of `transactions` says that person `from` lent
  `amount` to a different person, `to`. Now they want to settle up, so that each
  has received as much as they have paid.

  Anyone may transfer any sum to anyone else. Return the fewest transfers that
  will do.
signature: func minTransfers(transactions [][]int) int
goal: min
compare: exact

hints:
  - >-
    Who lent to whom does not matter. Work out each person's net balance, and
    pass over those at 0.
  - >-
    Pairing the largest debt with the largest credit is not always best: try
    the balances 4, 3, -3, -2, -2. Every partner must be tried.
  - >-
    Close the first open balance with one transfer, which moves all of it to a
    later person of the opposite sign. That person's balance may change sign.
    Recurse, and move it back.

complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    The first of n open balances has up to n - 1 partners, the next up to n - 2, and
    so on, and a call scans them all.
  calls: 3 * fact(min(12, 2*len(transactions))-1)

followups:
  - ask: What does the least number of transfers depend on?
    answer: >-
      A group of g people whose balances sum to 0 can settle in g - 1 transfers. So
      it is n less the most such groups into which the n open balances split.
  - ask: Is there a better worst case?
    answer: >-
      O(n * 2^n) over subsets: a set has as many groups as the best set with one
      person fewer, and one more if its own sum is 0.

path:
  about: each person's net balance after the transfers so far
  state: |
    balances := make([]int, 12)
    for _, t := range transactions {
        balances[t[0]] += t[2]
        balances[t[1]] -= t[2]
    }
  params: transfers int
  start: 0
  show: balances

choices:
  about: the people who could take over the first open balance
  before: |
    first := slices.IndexFunc(balances, isOpen)
    amount := balances[first]
  each: other := first + 1; other < len(balances); other++
  skip:
    - when: balances[other]*amount >= 0
      why: this person's balance is not of the opposite sign
    - bound: transfers + 1
      why: this would already take as many transfers as the best way so far
  choose: |
    balances[first] = 0
    balances[other] += amount
  next: transfers + 1
  undo: |
    balances[other] -= amount
    balances[first] = amount

end:
  about: every balance is 0
  when: |
    !slices.ContainsFunc(balances, isOpen)
  answer: transfers

scene:
  as: list
  of: transactions

helpers: |
  func isOpen(balance int) bool { return balance != 0 }

  func lendsToSelf(row []int) bool { return row[0] == row[1] }

inputs:
  transactions: {len: [1, 8], columns: [{values: [0, 11]}, {values: [0, 11]}, {values: [1, 100]}]}
where: |
  !slices.ContainsFunc(transactions, lendsToSelf)
draw:
  - transactions: {len: [1, 5], columns: [{values: [0, 3]}, {values: [0, 3]}, {values: [1, 3]}]}
  - transactions: {len: [3, 6], columns: [{values: [0, 3]}, {values: [4, 7]}, {values: [1, 6]}]}
  - transactions: {len: [4, 8], columns: [{values: [4, 11]}, {values: [4, 11]}, {values: [1, 9]}]}
  - transactions: {len: [2, 6]}

examples:
  - args: {transactions: [[0, 1, 7], [1, 2, 7]]}
    want: 1
  - args: {transactions: [[0, 2, 2], [0, 3, 2], [1, 4, 3]]}
    want: 3
  - args: {transactions: [[3, 5, 20], [5, 3, 20]]}
    want: 0

cases:
  - {transactions: [[11, 0, 100]]}
  - {transactions: [[0, 1, 5], [1, 2, 5], [2, 0, 5]]}
  # No debt equals a credit, yet the six people settle as two groups.
  - {transactions: [[0, 2, 4], [0, 3, 5], [1, 4, 1], [1, 5, 6]]}
  # All twelve people have a balance.
  - {transactions: [[0, 6, 11], [1, 7, 23], [2, 8, 37], [3, 9, 41], [4, 10, 59], [5, 11, 67], [0, 7, 3], [2, 9, 8]]}
  # Equal balances, each of which must be settled.
  - {transactions: [[5, 10, 3], [1, 11, 1], [8, 9, 5], [5, 7, 4], [6, 3, 3], [10, 3, 4], [6, 10, 1], [8, 2, 2]]}
  # Some balances add up to 256, which is 0 in a byte.
  - {transactions: [[0, 1, 100], [0, 2, 100], [0, 3, 56], [4, 5, 100], [4, 6, 100], [4, 7, 55], [8, 1, 2]]}
  - {transactions: [[8, 3, 63], [1, 11, 42], [2, 5, 43], [3, 2, 35], [2, 10, 87], [8, 11, 59], [6, 1, 10], [6, 11, 100]]}
  # Settling the smallest group first costs a transfer more.
  - {transactions: [[8, 1, 86], [8, 3, 13], [7, 4, 40], [7, 5, 100], [0, 11, 50], [10, 0, 90], [2, 9, 74], [2, 6, 39]]}
  # Two groups, each with two lenders and two borrowers.
  - {transactions: [[8, 4, 16], [9, 3, 5], [7, 1, 16], [5, 4, 8], [4, 6, 12], [3, 1, 2]]}
  # One person lends to several.
  - {transactions: [[2, 6, 2], [1, 8, 2], [3, 4, 1], [3, 7, 3], [3, 1, 5]]}
  # A key that runs the sorted balances together goes wrong.
  - {transactions: [[1, 2, 18], [6, 0, 19], [3, 2, 4], [5, 0, 20]]}
  # A slip in skipping equal debts, or in settling a pair at once, costs a transfer.
  - {transactions: [[6, 4, 1], [5, 11, 1], [10, 9, 3], [9, 6, 3], [7, 5, 3]]}
  - {transactions: [[2, 11, 1], [5, 0, 5], [9, 3, 21], [0, 3, 53], [1, 11, 1]]}
  - {transactions: [[1, 4, 2], [3, 7, 4], [3, 4, 1], [2, 4, 6], [0, 5, 5], [4, 5, 5]]}
  - {transactions: [[3, 6, 6], [0, 7, 1], [0, 6, 1], [1, 6, 1], [1, 4, 3], [1, 4, 6]]}
  - {transactions: [[7, 4, 2], [4, 6, 2], [10, 6, 3], [5, 4, 1], [9, 5, 7], [9, 5, 5], [11, 6, 4], [8, 7, 2]]}
  - {transactions: [[6, 1, 3], [2, 4, 38], [10, 0, 16], [11, 1, 1], [3, 4, 38], [0, 5, 100]]}
  - {transactions: [[11, 1, 1], [3, 4, 1], [11, 1, 1], [10, 0, 16], [6, 1, 3], [0, 5, 1], [11, 1, 1]]}
