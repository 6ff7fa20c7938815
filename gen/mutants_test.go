package gen_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/gen"
)

func TestEachPartOfAnUndoIsDropped(t *testing.T) {
	s := walks(t, "")
	s.Node.Undo.Text = ""
	s.Choices.Undo.Text = "n := len(p)\na, b = 0, 1\nx[i], x[j] = x[j], x[i]"
	got := map[string]string{}
	for _, m := range gen.Mutants(s) {
		if dropped, ok := strings.CutPrefix(m.About, "an undo is dropped: "); ok {
			model, err := gen.Model(s, m)
			if err != nil {
				t.Fatal(err)
			}
			undos := strings.Split(string(model.Data), "n := len(p)") // the mutant's comes last
			rest, _, _ := strings.Cut(undos[len(undos)-1], "}")
			got[dropped] = strings.Join(strings.Fields(rest), " ")
		}
	}
	want := map[string]string{
		"a = 0":                   "b = 1 x[i], x[j] = x[j], x[i]",
		"b = 1":                   "a = 0 x[i], x[j] = x[j], x[i]",
		"x[i], x[j] = x[j], x[i]": "a, b = 0, 1",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("what is left, by what is dropped (-want +got):\n%s", diff)
	}
}
