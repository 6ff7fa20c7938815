package solution

import "slices"

// canPartitionKSubsets deals each number to one of k buckets, each of which has
// room for a k-th of the total.
//
// Large numbers go first, as they fit in fewest places. A full bucket is not
// final: it may hold a number that another needs, so it is undone like any other.
//
// Time O(k^n) at worst; O(n+k) space.
func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, num := range nums {
		total += num
	}
	if total%k != 0 {
		return false
	}
	nums = slices.Sorted(slices.Values(nums))
	slices.Reverse(nums)
	room := slices.Repeat([]int{total / k}, k)

	var deal func(rest []int) bool
	deal = func(rest []int) bool {
		if len(rest) == 0 {
			return true // no bucket is over its share, so none is under
		}
		for b, free := range room {
			// Buckets with equal room, the empty above all, lead to the same search.
			if rest[0] > free || slices.Contains(room[:b], free) {
				continue
			}
			room[b] -= rest[0]
			if deal(rest[1:]) {
				return true
			}
			room[b] = free
		}
		return false
	}
	return deal(nums)
}
