package spec

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/kata/kata/internal/judge"
)

const plain = `format: 1
id: orders
title: Orders
statement: Every ordering.
signature: func permute(nums []int) [][]int
goal: all
compare: any-order
path:
  about: the numbers so far
  state: |
    var path []int
    used := make([]bool, len(nums))
  params: depth int
  start: 0
choices:
  about: the rest
  each: i := range nums
  skip:
    - when: used[i]
      why: taken
  choose: |
    used[i] = true
    path = append(path, nums[i])
  next: depth + 1
  undo: path, used[i] = path[:depth], false
end:
  about: all placed
  when: depth == len(nums)
  answer: slices.Clone(path)
inputs:
  nums: {len: [1, 7], values: [-10, 10]}
examples:
  - args: {nums: [7]}
    want: [[7]]
`

// edited returns the plain spec with each old text replaced by the new one that follows it.
func edited(t *testing.T, oldNew ...string) []byte {
	t.Helper()
	text := plain
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			t.Fatalf("the spec has no %q", oldNew[i])
		}
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	return []byte(text)
}

func load(t *testing.T, data []byte) *Spec {
	t.Helper()
	s, err := Load("k.yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSamples(t *testing.T) {
	for _, want := range []judge.Rules{
		{Kata: "knights-tour", Func: "tourOfKnight", Params: []string{"m", "n", "r", "c"}, Goal: judge.First, Compare: judge.AnyValid},
		{Kata: "n-queens", Func: "solveNQueens", Params: []string{"n"}, Goal: judge.All, Compare: judge.AnyOrder},
		{Kata: "path-sum-ii", Func: "pathSum", Params: []string{"root", "targetSum"}, Goal: judge.All, Compare: judge.AnyOrder},
		{Kata: "permutations", Func: "permute", Params: []string{"nums"}, Goal: judge.All, Compare: judge.AnyOrder},
		{Kata: "sudoku-solver", Func: "solveSudoku", Params: []string{"board"}, Result: "board", Goal: judge.First, Compare: judge.Exact},
	} {
		data, err := os.ReadFile(filepath.Join("testdata", want.Kata+".yaml"))
		if err != nil {
			t.Fatal(err)
		}
		s := load(t, data)
		if diff := cmp.Diff(want, s.Rules()); diff != "" {
			t.Error(diff)
		}
		for _, e := range append(s.Examples, s.Cases...) {
			if why := s.Outside(e.Args); why != "" {
				t.Errorf("%s: %s", s.ID, why)
			}
		}
	}
}

func TestStylesGiveTheSameSpec(t *testing.T) {
	const rule = "  skip:\n    - when: used[i]\n      why: taken\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(plain))
	for name, data := range map[string][]byte{
		"CRLF":                 []byte(strings.ReplaceAll(plain, "\n", "\r\n")),
		"CR":                   []byte(strings.ReplaceAll(plain, "\n", "\r")),
		"BOM":                  []byte("\ufeff" + plain),
		"UTF-16":               utf16,
		"document marks":       []byte("# mine\n---\n" + plain + "---\n"),
		"trailing spaces":      []byte(strings.ReplaceAll(plain, "used[i]\n", "used[i]  \t\n")),
		"one rule":             edited(t, rule, "  skip:\n    when: used[i]\n    why: taken\n"),
		"flow rule":            edited(t, rule, "  skip: [{when: \"used[i]\", why: taken}]\n"),
		"flow over lines":      edited(t, rule, "  skip: [\n    {when: 'used[i]',\n     why: taken},\n  ]\n"),
		"flow section":         edited(t, "end:\n  about: all placed\n  when: depth == len(nums)\n  answer: slices.Clone(path)", "end: {about: all placed, when: depth == len(nums), answer: slices.Clone(path)}"),
		"quotes":               edited(t, "depth + 1", `"depth + 1"`, "start: 0", "start: '0'", "format: 1", `format: "1"`),
		"escaped lines":        edited(t, "|\n    used[i] = true\n    path = append(path, nums[i])", `"used[i] = true\npath = append(path, nums[i])"`),
		"YAML comments":        edited(t, "when: used[i]", "when: used[i] # it's \"taken\"", "choose: |", "choose: | # go on", "start: 0", "start: 0 # !"),
		"Go comments":          edited(t, "depth + 1", "depth + 1 // deeper", "when: used[i]", "when: |\n        // why\n        used[i] // taken"),
		"folded expression":    edited(t, "depth == len(nums)", ">-\n    depth ==\n    len(nums)"),
		"plain over lines":     edited(t, "depth + 1", "\n    depth\n    + 1"),
		"folded statement":     edited(t, "undo: path, used[i] = ", "undo: >\n    path, used[i] =\n    "),
		"anchors":              edited(t, "when: used[i]", "when: &taken used[i]", "choose: |", "choose: &c |", "[7]}", "&a [7]}", "[[7]]", "[*a]"),
		"string tag":           edited(t, "start: 0", "start: !!str 0"),
		"merge":                edited(t, "{len: [1, 7], ", "{<<: {len: [1, 7], values: [0, 1]}, "),
		"list of one clause":   edited(t, "each: i := range nums", "each:\n    - i := range nums"),
		"empty slots":          edited(t, "  next:", "  let:\n  before: \"\"\n  stop: []\n  next:", "inputs:", "cases: []\nhints:\ninputs:"),
		"capitals":             edited(t, "goal: all", "goal: All", "any-order", "ANY-Order"),
		"quoted numbers":       edited(t, "[1, 7]", `["1", '7']`, "{nums: [7]}", `{nums: ["7"]}`, "[[7]]", `[["7"]]`),
		"exponent in a limit":  edited(t, "[-10, 10]", "[-1e1, 1e1]"),
		"one example, no list": edited(t, "  - args", "    args"),
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(load(t, []byte(plain)), load(t, data), cmpopts.IgnoreTypes(Pos{})); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestSnippets(t *testing.T) {
	when := func(s *Spec) Code { return s.Choices.Skip[0].When }
	helpers := func(s *Spec) Code { return s.Helpers }
	for _, tt := range []struct {
		edits []string
		slot  func(*Spec) Code
		want  Code
	}{
		{nil, func(s *Spec) Code { return s.Choices.Each[0] }, Code{"i := range nums", Pos{17, 9}, []string{"i"}}},
		{nil, func(s *Spec) Code { return s.Path.State }, Code{"var path []int\nused := make([]bool, len(nums))", Pos{11, 5}, []string{"path", "used"}}},
		{[]string{"i := range nums", "i := 0; i < 3; i++"}, func(s *Spec) Code { return s.Choices.Each[0] }, Code{"i := 0; i < 3; i++", Pos{17, 9}, []string{"i"}}},
		{[]string{"used[i]", `"!used[i]"`}, when, Code{Text: "!used[i]", Pos: Pos{19, 14}}},
		{[]string{"used[i]", "|\n\n        !used[i]"}, when, Code{Text: "!used[i]", Pos: Pos{21, 9}}},
		{[]string{"used[i]", "&a s[i] == '#' # wall"}, when, Code{Text: "s[i] == '#'", Pos: Pos{19, 16}}},
		{[]string{"used[i]", `s == "http://x"`}, when, Code{Text: `s == "http://x"`, Pos: Pos{19, 13}}},
		{[]string{"when: depth == len(nums)", "when: &done depth == 2\n  accept: *done"}, func(s *Spec) Code { return s.End.Accept }, Code{Text: "depth == 2", Pos: Pos{28, 15}}},
		{[]string{"depth int", "s string", "start: 0", `start: '""'`}, func(s *Spec) Code { return s.Path.Start }, Code{Text: `""`, Pos: Pos{14, 11}}},
		{[]string{"inputs:", "helpers: |\n  import (\n    \"fmt\"\n  )\n\n  var f = fmt.Sprint\ninputs:"}, helpers, Code{Text: "var f = fmt.Sprint", Pos: Pos{35, 3}}},
		{[]string{"inputs:", "helpers: |\n  func f() {\n  \tg()\n  }\ninputs:"}, helpers, Code{Text: "func f() {\n\tg()\n}", Pos: Pos{31, 3}}},
	} {
		if diff := cmp.Diff(tt.want, tt.slot(load(t, edited(t, tt.edits...)))); diff != "" {
			t.Errorf("%q:\n%s", tt.edits, diff)
		}
	}
}

func TestSignatures(t *testing.T) {
	s := load(t, edited(t, "(nums []int) [][]int", "(nums []int) (all [][]int)"))
	if got := s.AnswerType().Go; got != "[][]int" {
		t.Errorf("a named result has type %s", got)
	}
	for _, args := range []string{"args: {}", "args:", ""} {
		s := load(t, edited(t, "nums []int", "", "  nums: {len: [1, 7], values: [-10, 10]}\n", "", "args: {nums: [7]}", args))
		if got := s.Examples[0].Args; got != "{}" {
			t.Errorf("%q gives the arguments %s", args, got)
		}
	}
}

func TestDraftOnlyWhenTheGoIsWhole(t *testing.T) {
	for _, tt := range []struct {
		old, new string
		draft    bool
	}{
		{"title:", "titel:", true},
		{"[[7]]", "[[x]]", true},
		{"depth + 1", "depth +", false},
		{"when: used[i]", "when: !used[i]", false},
		{"when: used[i]", "when: *p", false},
	} {
		_, err := Load("k.yaml", edited(t, tt.old, tt.new))
		if p, ok := errors.AsType[*Problems](err); !ok || (p.Draft != nil) != tt.draft {
			t.Errorf("%s: got %#v, want a draft: %v", tt.new, err, tt.draft)
		}
	}
}

// The first YAML block of the reference is a whole spec.
func TestDocumentedSpec(t *testing.T) {
	doc, err := os.ReadFile("../../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(doc), "```yaml")
	text, _, _ = strings.Cut(text, "```")
	load(t, []byte(text))
}
