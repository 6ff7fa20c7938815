package solution

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(v T) { s.items = append(s.items, v) }

func (s Stack[T]) Pop() { s.items = s.items[:len(s.items)-1] }

func combine(n int, k int) [][]int {
	var res [][]int
	var st Stack[int]
	var from func(lo int)
	from = func(lo int) {
		if len(st.items) == k {
			res = append(res, append([]int{}, st.items...))
			return
		}
		for v := lo; v <= n-(k-len(st.items))+1 && v <= n; v++ {
			st.Push(v)
			from(v + 1)
			st.Pop()
		}
	}
	from(1)
	return res
}
