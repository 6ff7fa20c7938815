package solution

// numsSameConsecDiff grows a number by a digit that is k above or k below its last.
//
// The number itself is the path. It is passed by value, so there is no undo.
//
// Time O(2ⁿ); O(n) space besides the output.
func numsSameConsecDiff(n int, k int) []int {
	var numbers []int

	var grow func(number, digits int)
	grow = func(number, digits int) {
		if digits == n {
			numbers = append(numbers, number)
			return
		}
		last := number % 10
		if last+k <= 9 {
			grow(number*10+last+k, digits+1)
		}
		if k > 0 && last-k >= 0 { // with k = 0, down is the same step as up
			grow(number*10+last-k, digits+1)
		}
	}
	for first := 1; first <= 9; first++ { // no leading zero
		grow(first, 1)
	}
	return numbers
}
