package gen

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOmissions(t *testing.T) {
	got := omissions("n := len(p)\na, b = 0, 1\nx[i], x[j] = x[j], x[i]")
	want := []omission{
		{"a = 0", "n := len(p)\nb = 1\nx[i], x[j] = x[j], x[i]"},
		{"b = 1", "n := len(p)\na = 0\nx[i], x[j] = x[j], x[i]"},
		{"x[i], x[j] = x[j], x[i]", "n := len(p)\na, b = 0, 1"},
	}
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(omission{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCopied(t *testing.T) {
	for expression, want := range map[string]string{
		"slices.Clone(path)":               "path",
		"append([]int(nil), path...)":      "path",
		"append(slices.Clone(path), n, 1)": "append(path, n, 1)",
		"append(path, n)":                  "",
		"path":                             "",
	} {
		if got, ok := copied(expression); ok != (want != "") || ok && got != want {
			t.Errorf("copied(%s) = %q, %v; want %q", expression, got, ok, want)
		}
	}
}

func TestOffByOne(t *testing.T) {
	for _, test := range [][3]string{{"i + 1", "+", "i + 2"}, {"i + 1", "-", "i"}, {"k-1", "+", "k"}, {"left - x", "-", "left - x - 1"}} {
		if got := offByOne(test[0], test[1]); got != test[2] {
			t.Errorf("offByOne(%s, %s) = %s, want %s", test[0], test[1], got, test[2])
		}
	}
}
