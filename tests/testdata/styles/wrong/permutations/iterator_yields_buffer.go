package solution

import "iter"

func orders(a []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var step func(k int)
		step = func(k int) {
			if k == len(a) {
				yield(a)
			}
			for i := k; i < len(a); i++ {
				a[k], a[i] = a[i], a[k]
				step(k + 1)
				a[k], a[i] = a[i], a[k]
			}
		}
		step(0)
	}
}

func permute(nums []int) (all [][]int) {
	for p := range orders(nums) {
		all = append(all, p)
	}
	return all
}
