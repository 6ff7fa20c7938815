package solution

// addOperators cuts off the next operand and puts an operator before it,
// evaluating as it goes.
//
// The value is kept in two parts: the sum of the finished terms, and the last
// term. Multiplication binds tighter, so it must change that term alone.
//
// Time O(4ⁿ) besides the output; O(n) space.
func addOperators(num string, target int) []string {
	var expressions []string

	var cut func(start, sum, term int, text []byte)
	cut = func(start, sum, term int, text []byte) {
		if start == len(num) {
			if sum+term == target {
				expressions = append(expressions, string(text))
			}
			return
		}
		operand := 0
		for end := start + 1; end <= len(num); end++ {
			digits := num[start:end]
			operand = operand*10 + int(num[end-1]-'0')
			if start == 0 { // the first operand has no operator
				cut(end, 0, operand, append(text, digits...))
			} else {
				cut(end, sum+term, operand, append(append(text, '+'), digits...))
				cut(end, sum+term, -operand, append(append(text, '-'), digits...))
				cut(end, sum, term*operand, append(append(text, '*'), digits...))
			}
			if operand == 0 {
				break // "0" is an operand, "05" is not
			}
		}
	}
	cut(0, 0, 0, make([]byte, 0, 2*len(num)))
	return expressions
}
