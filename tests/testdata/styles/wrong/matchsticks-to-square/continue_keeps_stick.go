package solution

import "sort"

func makesquare(matchsticks []int) bool {
	sum := 0
	for _, m := range matchsticks {
		sum += m
	}
	sort.Sort(sort.Reverse(sort.IntSlice(matchsticks)))
	return sum%4 == 0 && lay(matchsticks, make([]int, 4), sum/4)
}

func lay(sticks, sides []int, length int) bool {
	if len(sticks) == 0 {
		return true
	}
	for i := range sides {
		if i > 0 && sides[i] == sides[i-1] {
			continue
		}
		sides[i] += sticks[0]
		if sides[i] > length {
			continue
		}
		if lay(sticks[1:], sides, length) {
			return true
		}
		sides[i] -= sticks[0]
	}
	return false
}
