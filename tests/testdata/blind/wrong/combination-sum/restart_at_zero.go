package solution

type solver struct {
	c, path []int
	res     [][]int
}

func (s *solver) run(from, left int) {
	if left == 0 {
		s.res = append(s.res, append([]int{}, s.path...))
		return
	}
	for i, v := range s.c[from:] {
		if v <= left {
			s.path = append(s.path, v)
			s.run(i, left-v)
			s.path = s.path[:len(s.path)-1]
		}
	}
}

func combinationSum(candidates []int, target int) [][]int {
	s := solver{c: candidates}
	s.run(0, target)
	return s.res
}
