package solution

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(v T)   { s.items = append(s.items, v) }
func (s *Stack[T]) Pop()       { s.items = s.items[:len(s.items)-1] }
func (s *Stack[T]) Items() []T { return s.items }

func perms[T any](xs []T, mask uint, st *Stack[T], out *[][]T) {
	if len(st.items) == len(xs) {
		*out = append(*out, st.Items())
		return
	}
	for i, x := range xs {
		if mask>>i&1 == 0 {
			st.Push(x)
			perms(xs, mask|1<<i, st, out)
			st.Pop()
		}
	}
}

func permute(nums []int) [][]int {
	var out [][]int
	perms(nums, 0, &Stack[int]{}, &out)
	return out
}
