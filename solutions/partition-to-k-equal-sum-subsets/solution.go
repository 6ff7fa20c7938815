package solution

import "slices"

// canPartitionKSubsets fills one bucket after another to a k-th of the total.
//
// A full bucket is not final: it may hold a number that the rest need, so the
// search backs up through it. The set of numbers used settles how full the open
// bucket is, so a set that has failed once is never tried again.
//
// Time O(n·2^n); O(2^n) space.
func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, num := range nums {
		total += num
	}
	target := total / k
	if total%k != 0 || slices.Max(nums) > target {
		return false
	}
	nums = slices.Sorted(slices.Values(nums))
	slices.Reverse(nums) // large numbers fit in fewest places, and fail soonest
	failed := make([]bool, 1<<len(nums))

	var fill func(used, load int) bool
	fill = func(used, load int) bool {
		if used == 1<<len(nums)-1 {
			return true
		}
		if failed[used] {
			return false
		}
		for i, num := range nums {
			if used&(1<<i) != 0 || load+num > target {
				continue
			}
			if fill(used|1<<i, (load+num)%target) { // a full bucket opens an empty one
				return true
			}
			if load == 0 {
				break // num must go in some empty bucket, and they are all alike
			}
		}
		failed[used] = true
		return false
	}
	return fill(0, 0)
}
