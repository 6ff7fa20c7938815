package solution

// subsetXORSum leaves out or takes each number in turn.
//
// A subset matters only through its XOR, so that running value stands in for
// the path. Equal subsets count separately, so repeats are not skipped.
//
// Time O(2ⁿ); O(n) space.
func subsetXORSum(nums []int) int {
	var sum func(i, xor int) int
	sum = func(i, xor int) int {
		if i == len(nums) {
			return xor // a leaf adds its total, not 1
		}
		return sum(i+1, xor) + sum(i+1, xor^nums[i])
	}
	return sum(0, 0)
}
