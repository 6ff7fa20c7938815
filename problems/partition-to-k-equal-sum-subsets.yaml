format: 1
id: partition-to-k-equal-sum-subsets
title: Partition into k equal sums
track: pruning
difficulty: medium
leetcode: 698
order: 450
lists: [neetcode250, labuladong]
statement: |
  Report whether `nums` can be dealt into `k` groups that all have the same sum.
  Each number goes into exactly one group. `k` is at most `len(nums)`, and no
  value appears more than four times.
signature: func canPartitionKSubsets(nums []int, k int) bool
goal: exists
compare: exact

hints:
  - >-
    Work out what each group must add up to. Then picture `k` buckets of that
    size: where may the next number go?
  - >-
    Try the number in every bucket that has room. Large numbers have the fewest
    places to go, so deal them first.
  - >-
    A bucket that comes out exactly full may still hold numbers that another
    one needs, so be ready to undo it. Empty buckets are all alike: try only
    one, or every failure is repeated up to k! times.
complexity:
  time: O(k^n)
  space: O(n + k)
  why: >-
    Each of n numbers may go to any of k buckets. Dealing large numbers first
    and skipping equal buckets cut most of that tree.
  calls: pow(k, len(nums)) + len(nums)
followups:
  - ask: Is there a better worst case?
    answer: >-
      Fill one bucket after another. The set of numbers used then settles the
      state, and remembering it gives O(n * 2^n).
  - ask: What if k is 2?
    answer: >-
      Ask whether some subset makes half the total. A table of reachable sums
      answers in O(n * total).

path:
  about: the sum in each bucket, with the largest numbers dealt first
  state: |
    sorted := slices.Sorted(slices.Values(nums))
    slices.Reverse(sorted)
    total := sum(nums)
    buckets := make([]int, k)
  params: dealt int
  start: 0
  show: buckets

choices:
  about: the buckets that have room for the next number
  before: num := sorted[dealt]
  each: b := range buckets
  stop:
    - when: total%k != 0
      why: the total does not divide into k equal sums
  skip:
    - when: buckets[b]+num > total/k
      why: the number would take this bucket past its share
    - when: slices.Contains(buckets[:b], buckets[b])
      why: an earlier bucket has the same sum, and the number has failed there
  choose: buckets[b] += num
  next: dealt + 1
  undo: buckets[b] -= num

end:
  about: every number is dealt; no bucket is over its share, so none is under it
  when: dealt == len(sorted)

scene:
  as: list
  of: nums
  tries: num, dealt

helpers: |
  func sum(nums []int) (total int) {
      for _, num := range nums {
          total += num
      }
      return total
  }

  // mostRepeats is how often the commonest value appears.
  func mostRepeats(nums []int) (most int) {
      count := map[int]int{}
      for _, num := range nums {
          count[num]++
          most = max(most, count[num])
      }
      return most
  }

inputs:
  nums: {len: [1, 16], values: [1, 10000]}
  k: {values: [1, 16]}
where: k <= len(nums) && mostRepeats(nums) <= 4
draw:
  - {nums: {len: [1, 6], values: [1, 4]}, k: {values: [1, 4]}}
  - {nums: {len: [5, 10], values: [2, 6]}, k: {values: [2, 4]}}
  - {nums: {len: [7, 12], values: [1, 12]}, k: {values: [3, 6]}}
  - {nums: {len: [8, 13], values: [3, 40]}, k: {values: [3, 5]}}
  - {nums: {len: [5, 13], values: [1, 2500]}, k: {values: [2, 4]}}

# Plant a partition in half of the inputs, and spoil some of those by one unit.
# Most of the others get a total that divides by k, so that only a search can tell.
build: |
  n := len(nums)
  k = min(k, n)
  if n > k && rng.IntN(2) == 0 {
      sums := make([]int, k)
      for i, num := range nums {
          sums[i%k] += num
      }
      for b, held := range sums {
          nums[b] += slices.Max(sums) - held
      }
      if rng.IntN(3) == 0 && nums[1] > 1 {
          nums[0]++
          nums[1]--
      }
  } else if rng.IntN(5) > 0 {
      nums[0] += (k - sum(nums)%k) % k
  }
  rng.Shuffle(n, func(i, j int) { nums[i], nums[j] = nums[j], nums[i] })

examples:
  - args: {nums: [6, 1, 7, 3, 4], k: 3}
    want: true
  - args: {nums: [5, 5, 5, 3], k: 2}
    want: false

cases:
  - {nums: [9], k: 1}
  - {nums: [1, 2], k: 2}
  - {nums: [1, 1, 1], k: 2}
  - {nums: [10000, 10000, 10000, 10000], k: 4}
  # A first bucket filled from the small end, or from the large end, strands the rest.
  - {nums: [1, 1, 1, 3, 3, 3], k: 3}
  - {nums: [3, 3, 3, 3, 4, 4], k: 2}
  - {nums: [2, 15, 1, 11, 7, 13, 21, 2, 3], k: 3}
  - {nums: [2, 24, 2, 4, 15, 18, 11, 13, 7, 3, 8, 1], k: 4}
  - {nums: [9, 2, 15, 4, 11, 6, 13, 8, 1, 10, 3, 12, 5, 14, 7, 16], k: 8}
  - {nums: [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4], k: 4}
  - {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24], k: 16}
  # One more large number than buckets: k! ways to fail, unless empty buckets count as one.
  - {nums: [91, 85, 97, 88, 94, 86, 96, 89, 93, 87, 95, 90, 92, 4, 6, 7], k: 12}
  - {nums: [930, 923, 937, 926, 934, 924, 936, 927, 933, 925, 935, 928, 932, 929, 931, 50], k: 14}
  # A later bucket must be given up too, whatever the first holds.
  - {nums: [43, 55, 2, 13, 78, 9, 5, 56, 24, 1, 14, 84, 16, 66, 34], k: 5}
  # Buckets that are filled one by one from the large end go wrong, even if the smallest number is kept for the last.
  - {nums: [13, 8, 4, 8, 7, 7, 9, 7, 6], k: 3}
  # A bucket reaches one sum in several ways, and only a late one leaves numbers that can be dealt.
  - {nums: [6, 14, 8, 11, 10, 5, 3], k: 3}
  - {nums: [10, 4, 3, 7, 4, 9, 14], k: 3}
  - {nums: [4, 6, 2, 11, 13, 6, 3], k: 3}
  # One number alone, and long runs of equal ones.
  - {nums: [1565], k: 1}
  - {nums: [2, 2, 2, 2, 3, 4, 3, 3, 3], k: 3}
  # With the largest numbers first, a key that is the set of the sums forgets how often each occurs.
  - {nums: [13, 9, 8, 7, 7, 4, 4, 4, 3, 3, 3, 2, 2, 1], k: 5}
  # A key that keeps only eight bits of the set of used numbers takes two states for one.
  - {nums: [4, 3, 3, 4, 9, 3, 4, 2, 10, 1, 8, 4], k: 5}
  # After dead ends, a new bucket must still be offered the largest number that is left.
  - {nums: [5, 7, 6, 4, 11, 7, 3, 9, 7, 7, 2, 12], k: 4}
  # No bucket can be filled, and a search that tries its numbers in every order does not find that out.
  - {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1000, 1001, 1002], k: 2}
  # So many numbers that a sort no longer inserts them one by one.
  - {nums: [7, 11, 6, 10, 4, 5, 7, 8, 8, 3, 8, 9, 9, 7], k: 2}
  # A search may give up on a number that fills its subset exactly, but not on one that leaves room.
  - {nums: [2, 4, 7, 2, 2, 6, 6, 5, 2, 12], k: 3}
  - {nums: [39, 39, 34, 34, 14, 39, 39, 9, 14], k: 3}
