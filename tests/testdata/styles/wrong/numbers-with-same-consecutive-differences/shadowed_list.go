package solution

func numsSameConsecDiff(n int, k int) []int {
	var found []int
	var grow func(num, length int) int
	grow = func(num, length int) int {
		if length == n {
			found := append(found, num)
			return len(found)
		}
		for d := 0; d <= 9; d++ {
			if d-num%10 == k || num%10-d == k {
				grow(num*10+d, length+1)
			}
		}
		return len(found)
	}
	for first := 1; first <= 9; first++ {
		grow(first, 1)
	}
	return found
}
