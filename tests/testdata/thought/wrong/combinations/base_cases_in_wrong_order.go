package solution

type state struct {
	n, k   int
	chosen []int
	out    [][]int
}

func (s *state) push(x int) {
	s.chosen = append(s.chosen, x)
}

func (s *state) pop() {
	s.chosen = s.chosen[:len(s.chosen)-1]
}

func (s *state) run(x int) {
	if x > s.n {
		return
	}
	if len(s.chosen) == s.k {
		s.out = append(s.out, append([]int{}, s.chosen...))
		return
	}
	s.push(x)
	s.run(x + 1)
	s.pop()
	s.run(x + 1)
}

func combine(n int, k int) [][]int {
	s := &state{n: n, k: k}
	s.run(1)
	return s.out
}
