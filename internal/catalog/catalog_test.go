package catalog

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/spec"
)

// ownSpec returns a small spec that opens with the given lines.
func ownSpec(lines ...string) string {
	return strings.Join(lines, "\n") + `
format: 1
title: Bit strings
statement: Count the strings of n bits.
signature: func count(n int) int
goal: count
path: {about: the bits so far, params: i int, start: 0}
choices: {about: a bit, each: range 2, next: i + 1}
end: {about: n bits, when: i == n}
inputs:
  n: {values: [0, 4]}
examples:
  - {args: {n: 2}, want: 4}
`
}

func folder(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func find(t testing.TB, c *Catalog, name string) *Kata {
	t.Helper()
	k, err := c.Find(name)
	if err != nil {
		t.Fatalf("Find(%q): %v", name, err)
	}
	return k
}

func TestFind(t *testing.T) {
	t.Chdir(folder(t, map[string]string{
		"any name.yml": ownSpec("id: bits", "leetcode: 90001"),
		"copy.yaml":    ownSpec("id: a-copy", "leetcode: 46"),
		"number.yaml":  ownSpec(`id: "51"`),
		"typo.yaml":    ownSpec("id: misspelt", "trak: x"),
		"garbled.yaml": "{",
		"twin1.yaml":   ownSpec("id: twin"),
		"twin2.yaml":   ownSpec("id: twin"),
		"huge.yaml":    ownSpec("id: huge", strings.Repeat("#", spec.MaxBytes)),
	}))
	c := Open(kata.Files, "missing", ".")
	for name, want := range map[string]string{
		"permutations": "permutations", "./permutations/": "permutations", "46": "permutations",
		"bits": "bits", "90001": "bits", "any name.yml": "bits", "51": "51", "twin1.yaml": "twin",
	} {
		if got := find(t, c, name).Spec.ID; got != want {
			t.Errorf("Find(%q) = %s, want %s", name, got, want)
		}
	}
	for name, want := range map[string]string{
		"permutatoins": `there is no kata "permutatoins"; did you mean permutations?`,
		"Permutations": `there is no kata "Permutations"; did you mean permutations?`,
		"zzzzzzzz":     `there is no kata "zzzzzzzz"; kata list shows them all`,
		"":             `there is no kata ""`,
		"0":            `there is no kata "0"`,
		"90002":        "no kata has the LeetCode number 90002",
		"absent.yaml":  "cannot read the spec: open absent.yaml: ",
		"misspelt":     "typo.yaml:2:1: ",
		"garbled":      "garbled.yaml:",
		"huge":         "huge.yaml:",
		"twin":         "twin1.yaml and twin2.yaml both have the id twin; change one",
	} {
		if _, err := c.Find(name); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Find(%q) gives the error %v, want %s", name, err, want)
		}
	}
}

func TestAllGoesOnPastABrokenSpec(t *testing.T) {
	katas, err := Open(kata.Files, folder(t, map[string]string{
		"a.yaml": ownSpec("id: a"), "b.yaml": ownSpec("id: b", "order: 2"),
		"c.yaml": ownSpec("id: c", "order: 1"), "d.yaml": ownSpec("id: d", "order: 2"),
		"broken.yaml": "{", ".#a.yaml": "{", "README.md": "{",
	})).All()
	if p, ok := errors.AsType[*spec.Problems](err); !ok || filepath.Base(p.File) != "broken.yaml" || err.Error() != p.Error() {
		t.Errorf("got the error %v, want that of broken.yaml alone", err)
	}
	var own []string
	for _, k := range slices.DeleteFunc(katas, (*Kata).BuiltIn) {
		own = append(own, k.Spec.ID)
	}
	if diff := cmp.Diff([]string{"c", "b", "d", "a"}, own); diff != "" {
		t.Errorf("order (-want +got):\n%s", diff)
	}
}

func TestOwnSpecHidesABuiltInOne(t *testing.T) {
	same := folder(t, map[string]string{"p.yaml": string(find(t, Open(kata.Files), "permutations").YAML)})
	other := folder(t, map[string]string{"p.yaml": ownSpec("id: permutations")})
	if _, ok := find(t, Open(kata.Files, same, other), "permutations").Reference(); !ok {
		t.Error("an exact copy of a built-in spec has no reference")
	}
	if _, ok := find(t, Open(kata.Files, other, same), "permutations").Reference(); ok {
		t.Error("another problem under a built-in id has the built-in reference")
	}
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		if _, err := Open(kata.Files).All(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(Open(kata.Files).IDs())), "specs")
}
