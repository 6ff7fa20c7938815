package solution

// subsetXORSum grows each subset from left to right, and adds up every node.
//
// A subset matters only through its XOR, so that running value stands in for
// the path. Equal subsets count separately, so repeats are not skipped.
//
// Time O(2ⁿ); O(n) space.
func subsetXORSum(nums []int) int {
	var sum func(start, xor int) int
	sum = func(start, xor int) int {
		total := xor // a subset adds its XOR, not 1
		for i := start; i < len(nums); i++ {
			total += sum(i+1, xor^nums[i])
		}
		return total
	}
	return sum(0, 0)
}
