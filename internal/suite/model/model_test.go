package model_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build"
)

const bits = `format: 1
id: bits
title: Bits
statement: Return every string of n bits.
signature: func bits(n int) []string
goal: all
path:
  about: the bits so far
  state: |
    var path []byte
choices:
  about: 0 and 1
  each: _, bit := range []byte("01")
  choose: |
    path = append(path, bit)
  undo: |
    path = path[:len(path)-1]
end:
  about: there are n bits
  when: len(path) == n
  answer: string(path)
inputs:
  n: {values: [1, 4]}
examples:
  - {args: {n: 1}, want: ["0", "1"]}
`

var tools = build.New()

// use does with a spec all that making an exercise does.
func use(t *testing.T, text string) (calls []int, err error) {
	s, err := spec.Load("bits.yaml", []byte(text))
	if err != nil {
		return nil, model.Explain(t.Context(), tools, err)
	}
	m, err := model.Build(t.Context(), tools, s)
	if err != nil {
		return nil, err
	}
	defer m.Close()
	if _, _, err := m.Listed(); err != nil {
		return nil, err
	}
	calls = make([]int, 5)
	for c, err := range m.Drawn(1) {
		if err != nil {
			return nil, err
		}
		calls[c.Args.Field("n").Int()] += c.Calls
	}
	return calls, nil
}

func TestDrawsEachInputOnceAndCountsCalls(t *testing.T) {
	got, err := use(t, bits+"where: n != 2\n")
	if diff := cmp.Diff([]int{0, 3, 0, 15, 31}, got); err != nil || diff != "" {
		t.Errorf("calls by n (-want +got): %v\n%s", err, diff)
	}
}

func TestMistakes(t *testing.T) {
	for _, test := range []struct {
		name  string
		edits []string
		want  string
	}{
		{"in a block", []string{"path[:len(path)-1]", "path[:len(path)-1]\n    depth--"},
			"bits.yaml:18:5: undefined: depth; mend its spelling, or declare it in an earlier slot or in helpers"},
		{"in a line, with an unknown key", []string{"== n\n", "== m\n", "title:", "trak: x\ntitle:"},
			"bits.yaml:3:1: \nbits.yaml:21:22: undefined: m;"},
		{"a parameter without a type", []string{"  state:", "  params: depth\n  start: 0\n  state:", "  undo:", "  next: 1\n  undo:"},
			"bits.yaml:9:11: undefined: depth; give it a type in path.params, as in: depth int"},
		{"the answer's type", []string{"string(path)", "path"}, "bits.yaml:21:11: cannot use path (variable of type []byte) as string value"},
		{"a helper that nothing calls", []string{"inputs:", "helpers: |\n  func f() int {\n      return \"\"\n  }\ninputs:", "string(path)", "g(path)"},
			"bits.yaml:21:11: undefined: g\nbits.yaml:24:14: cannot use \"\""},
		{"a wrong example", []string{`["0", "1"]`, `["0"]`}, `bits.yaml:25:5: this example wants ["0"], but the model gives ["0" "1"]; mend whichever is wrong`},
		{"a model that never ends", []string{"== n\n", "== -n\n"}, "bits.yaml:5:12: the model fails on bits(1): overflowed the stack (endless-recursion)"},
		{"an init that fails", []string{"inputs:", "helpers: |\n  func init() { panic(1) }\ninputs:"}, "bits.yaml:23:3: helpers fail before any call: panic: 1"},
		{"a valid that never ends", []string{"goal: all", "goal: all\ncompare: any-valid\nvalid: return f()\nhelpers: func f() error { return f() }"},
			"bits.yaml:8:8: valid fails on bits(1): overflowed the stack (endless-recursion)"},
		{"only costly draws", []string{"[1, 4]", "[30, 1000000000]", "answer: string(path)", "answer: string(path)\n  accept: n == 1 && len(path) == 1", "examples:", "where: n < 500\nexamples:"},
			"bits.yaml:25:8: none of "},
		{"an unsatisfiable where", []string{"examples:", "where: n > 9\nexamples:"}, "bits.yaml:24:8: none of 2000 drawn inputs can be used (the last: it does not meet the condition n > 9)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := use(t, strings.NewReplacer(test.edits...).Replace(bits))
			if _, ok := err.(*spec.Problems); !ok {
				t.Fatalf("got %v, want the spec's problems", err)
			}
			got, want := strings.Split(err.Error(), "\n"), strings.Split(test.want, "\n")
			for i := range want {
				if len(got) != len(want) || !strings.HasPrefix(got[i], want[i]) {
					t.Fatalf("got\n%v\nwant lines that start with\n%s", err, test.want)
				}
			}
		})
	}
}
