package gen_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
)

func TestEachPartOfAnUndoIsDropped(t *testing.T) {
	s := walks(t, "")
	s.Node.Undo.Text = ""
	s.Choices.Undo.Text = "n := len(p)\na, b = 0, 1\nx[i], x[j] = x[j], x[i]"
	got := map[string]string{}
	for _, m := range gen.Mutants(s) {
		if dropped, ok := strings.CutPrefix(m.About, "an undo is dropped: "); ok {
			undos := strings.Split(mutated(t, s, m), "n := len(p)")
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

func TestEachFormOfCopyIsDropped(t *testing.T) {
	for answer, want := range map[string]string{
		"slices.Clone(path)":               "path",
		"append([]int(nil), path...)":      "path",
		"append(slices.Clone(path), n, 1)": "append(path, n, 1)",
		"append(path, n)":                  "",
		"path":                             "",
	} {
		s := load(t, "../internal/spec/testdata/permutations.yaml")[0]
		s.End.Answer.Text = answer
		m, ok := mutant(s, "copy")
		if ok != (want != "") {
			t.Errorf("%s has a copy to drop: %t", answer, ok)
		} else if ok && !strings.Contains(mutated(t, s, m), "append(result, "+want+")\n") {
			t.Errorf("%s does not become %s:\n%s", answer, want, mutated(t, s, m))
		}
	}
}

func TestAnArgumentIsOffByOne(t *testing.T) {
	for _, test := range [][3]string{{"i + 1", "up", "i + 2"}, {"i + 1", "down", "i"}, {"k-1", "up", "k"}, {"left - x", "down", "left - x - 1"}} {
		s := walks(t, "")
		s.Choices.Next.Text = test[0] + ", left"
		if m, _ := mutant(s, "next-1-"+test[1]); !strings.HasSuffix(m.About, ": "+test[2]+" for "+test[0]) {
			t.Errorf("%s, %s: got %q, want %s", test[0], test[1], m.About, test[2])
		}
	}
}

func mutant(s *spec.Spec, name string) (gen.Mutant, bool) {
	for _, m := range gen.Mutants(s) {
		if m.Name == name {
			return m, true
		}
	}
	return gen.Mutant{}, false
}

// mutated returns the model's file, which ends with the mutant.
func mutated(t *testing.T, s *spec.Spec, m gen.Mutant) string {
	t.Helper()
	model, err := gen.Model(s, m)
	if err != nil {
		t.Fatal(err)
	}
	return string(model.Data)
}
