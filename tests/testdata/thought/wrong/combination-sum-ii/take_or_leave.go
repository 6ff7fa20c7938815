package solution

import "slices"

func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var found [][]int
	var bag []int
	var decide func(i, need int)
	decide = func(i, need int) {
		if need == 0 {
			found = append(found, slices.Clone(bag))
			return
		}
		if i == len(candidates) || candidates[i] > need {
			return
		}
		// take it
		bag = append(bag, candidates[i])
		decide(i+1, need-candidates[i])
		bag = bag[:len(bag)-1]
		// leave it
		decide(i+1, need)
	}
	decide(0, target)
	return found
}
