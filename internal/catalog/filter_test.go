package catalog

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/spec"
)

func TestFilter(t *testing.T) {
	katas := []*Kata{
		{Spec: &spec.Spec{ID: "a", Track: "Grids", Difficulty: "easy", Lists: []string{"one", "two"}}},
		{Spec: &spec.Spec{ID: "b", Track: "grids", Difficulty: "hard", Lists: []string{"two"}}},
		{Spec: &spec.Spec{ID: "c", Track: "Éclair"}},
		{Spec: &spec.Spec{ID: "d"}},
	}
	for _, c := range []struct {
		filter Filter
		want   string // the ids, or the error
	}{
		{nil, "a b c d"},
		{Filter{Track: "GRIDS"}, "a b"},
		{Filter{Track: " éclair "}, "c"},
		{Filter{List: "two", Difficulty: "Hard"}, "b"},
		{Filter{Difficulty: "medium"}, ""},
		{Filter{Track: "éclair", List: "one"}, ""},
		{Filter{Track: ""}, `there is no track ""; choose one of Grids, Éclair`},
		{Filter{List: "three"}, `there is no list "three"; choose one of one, two`},
	} {
		selected, err := c.filter.Select(katas)
		var ids []string
		for _, k := range selected {
			ids = append(ids, k.Spec.ID)
		}
		got := strings.Join(ids, " ")
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%v gives %q, want %q", c.filter, got, c.want)
		}
	}
}
