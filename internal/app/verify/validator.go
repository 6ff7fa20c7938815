package verify

import (
	"slices"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
)

// validator makes sure that valid is a check that can fail.
func (r *run) validator() error {
	if r.Spec.Compare != judge.AnyValid {
		return nil
	}
	rules, tried := r.Spec.Rules(), 0
	for _, c := range r.suite {
		if c.Want == "" || rules.Nothing(c.Args, c.Want) {
			continue
		}
		for _, answer := range damaged(r.Spec.AnswerType(), c.Want) {
			if answer == c.Want || rules.Nothing(c.Args, answer) { // the judge rejects an empty answer by itself
				continue
			}
			tried++
			if failure, err := r.model.Judge(c, answer); failure != nil || err != nil {
				return err
			}
		}
	}
	if tried > 0 {
		r.problem("%s:%d: valid accepts all of %d damaged answers; make it test what the statement asks", r.Spec.File, r.Spec.Valid.Pos.Line, tried)
	}
	return nil
}

// damaged returns values of type t that are a slip away from v.
func damaged(t *spec.Type, v value.Value) (all []value.Value) {
	switch t.Kind {
	case spec.Int, spec.Float:
		return []value.Value{value.Int(v.Int() + 1), value.Int(v.Int() / 2)}
	case spec.Byte:
		return []value.Value{value.String("?")}
	case spec.String:
		for _, letters := range rearranged([]rune(v.Text()), true) {
			all = append(all, value.String(string(letters)))
		}
	case spec.List, spec.Tree:
		items := v.Items()
		for _, changed := range rearranged(items, t.Len == 0) {
			all = append(all, value.List(changed...))
		}
		if t.Kind == spec.List && len(items) > 0 {
			for _, first := range damaged(t.Elem, items[0]) {
				all = append(all, value.List(append([]value.Value{first}, items[1:]...)...))
			}
		}
	}
	return all
}

// rearranged returns items reversed, with the last repeated in place of the first, and if it may, one shorter and one longer.
func rearranged[T any](items []T, resize bool) [][]T {
	if len(items) == 0 {
		return nil
	}
	last := items[len(items)-1:]
	all := [][]T{slices.Clone(items), slices.Concat(last, items[1:])}
	slices.Reverse(all[0])
	if resize {
		all = append(all, items[:len(items)-1], slices.Concat(items, last))
	}
	return all
}
