package solution

var answers [][]int

func combinationSum(candidates []int, target int) [][]int {
	answers = nil
	spend(candidates, target, nil)
	return answers
}

func spend(coins []int, left int, cur []int) {
	if left == 0 {
		answers = append(answers, append([]int{}, cur...))
		return
	}
	for _, c := range coins {
		if c <= left {
			spend(coins, left-c, append(cur, c))
		}
	}
}
