package spec

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite testdata/mistakes.golden")

// mistakes holds a name, then pairs of old and new text in the plain spec.
var mistakes = [][]string{
	{"all at once", "title:", "titel:", "when: used[i]", "when: !used[i]", "depth + 1", "depth +", "[[7]]", "[[1.9]]"},
	{"all at once, past bad YAML", "title:", "titel:", "the rest", "the rest: all", "when: used[i]", "when: !a || b", "[[7]]", "[7]"},

	{"near key", "choices:", "chioces:"},
	{"far key", "  undo:", "  backtrack:"},
	{"key that lost its indentation", "  undo:", "undo:"},
	{"key twice", "goal: all", "goal: all\ngoal: first"},
	{"key glued to its value", "{len: [1, 7]", "{len:3"},
	{"missing keys", "title: Orders\n", "", "  each: i := range nums\n", "", "  answer: slices.Clone(path)\n", ""},
	{"no example", "  - args: {nums: [7]}\n    want: [[7]]\n", ""},
	{"no want", "    want: [[7]]\n", ""},
	{"no end condition", "  when: depth == len(nums)\n", ""},
	{"no start or next", "  start: 0\n", "", "  next: depth + 1\n", ""},
	{"later format", "format: 1", "format: 2\nnovel: true"},
	{"format that is no version", "format: 1", "format: one"},
	{"bad id", "id: orders", "id: ../Orders"},
	{"reserved id", "id: orders", "id: testdata"},
	{"a short word, which is near to any other", "goal: all", "goal: list"},
	{"bad words", "goal: all", "goal: every", "any-order", "any_order"},
	{"list for text", "title: Orders", "title: [Orders]"},
	{"text that opens with a tag", "title: Orders", "title: !Big orders"},
	{"text that opens with a backtick", "Every ordering.", "`nums` in every order."},
	{"bare rule", "when: used[i]\n      why: taken", "used[i]"},

	{"mangled: !x", "when: used[i]", "when: !used[i]"},
	{"mangled: !f(a, b)", "when: used[i]", "when: !valid(r, c)"},
	{"mangled: ! x", "when: used[i]", "when: ! ok"},
	{"mangled: !!x", "when: used[i]", "when: !!ok"},
	{"mangled: ! after an anchor", "when: used[i]", "when: &a ! ok"},
	{"mangled: ! on the next line", "when: used[i]", "when:\n        ! ok"},
	{"mangled: ! after an odd line break", "Orders", "'Or\u2028 ders'", "when: used[i]", "when: ! ok"},
	{"mangled: &x", "start: 0", "start: &x"},
	{"mangled: &x == y", "when: used[i]", "when: &x == y"},
	{"mangled: &T{}", "start: 0", "start: &TreeNode{}"},
	{"mangled: *p", "when: used[i]", "when: *p > 0"},
	{"mangled: # in a string", "when: used[i]", `when: s == "a # b"`},
	{"mangled: rune", "start: 0", "start: '.'"},
	{"mangled: rune that is also a number", "depth int", "digit byte", "start: 0", "start: '1'"},
	{"mangled: rune first", "when: used[i]", "when: '.' == c"},
	{"mangled: empty string", "depth int", "text string", "start: 0", `start: ""`},
	{"mangled: string first", "start: 0", `start: "", 0`},
	{"mangled: slice literal", "start: 0", "start: []int{}"},
	{"mangled: colon and space", "slices.Clone(path)", "path[0: depth]"},
	{"mangled: braces", "start: 0", "start: {0}"},
	{"mangled: > over statements", "choose: |", "choose: >"},
	{"mangled: plain over statements", "choose: |", "choose:"},
	{"mangled: > over a comment", "when: used[i]", "when: >\n        a // first\n        || b"},
	{"mangled: index in a flow mapping", "when: used[i]\n      why: taken", "{when: used[i], why: taken}"},
	{"mangled: ! in a flow mapping", "when: used[i]\n      why: taken", "{why: taken, when: ! ok}"},
	{"mangled: comma in a flow mapping", "when: used[i]\n      why: taken", "{when: f(a, b), why: taken}"},
	{"mangled: comma in a flow list", "i := range nums", "[i, x := range nums]"},
	{"mangled: alphabet", "nums []int", "nums string", "{len: [1, 7], values: [-10, 10]}", "\n    alphabet: #.", "[7]}", "a}"},

	{"syntax in a block", "append(path, nums[i])", "append(path nums[i])"},
	{"syntax at the end of a block", "used[i] = true", "if x {"},
	{"syntax before a YAML comment", "when: used[i]", "when: a b # taken"},
	{"the word for", "each: i", "each: for i"},
	{"two expressions", "when: used[i]", "when: a, b"},
	{"closing semicolon", "when: used[i]", "when: a;"},
	{"breaking out", "depth + 1", "a) + g(b", "depth int", "a int) (b int"},
	{"renamed import", "inputs:", "helpers: import f \"fmt\"\ninputs:"},

	{"signature with a body", "[][]int\n", "[][]int {}\n"},
	{"a method", "signature: func ", "signature: func (s *S) "},
	{"unsupported type", "nums []int", "nums map[int]int"},
	{"two results", ") [][]int", ") ([][]int, error)"},
	{"no result", ") [][]int", ")"},
	{"goal against the type", "goal: all", "goal: count"},
	{"any-valid alone", "any-order", "any-valid"},
	{"bound without a best", "when: used[i]", "bound: depth"},

	{"bad limits", "len: [1, 7], values: [-10, 10]", "len: [7, 1], values: [0.5, null], nodes: 3, distinct: maybe"},
	{"too large to draw", "[1, 7]", "[20000, 30000]"},
	{"wrong argument", "{nums: [7]}", "{num: [7, null]}"},

	{"tab opens a block", "    var path", "    \tvar path"},
	{"tab as indentation", "  start: 0", "\tstart: 0"},
	{"bad indentation is not blamed on sound lines", "when: depth", "when: &d depth", "  answer:", "  accept: *d\n  answer:", "{len: [1, 7], ", "{len: [1, 7],\n    ", "    want", "   want"},
	{"no-break space", "id: ", "id:\u00a0"},
	{"Markdown fence", "format", "```yaml\nformat", "[[7]]\n", "[[7]]\n```\n"},
	{"open bracket", "[[7]]", "[[7]"},
	{"not UTF-8", "Every", "\xc9very"},
	{"two documents", "[[7]]\n", "[[7]]\n---\nid: b\n"},
	{"empty", plain, "# nothing\n"},
	{"alias of itself", "[[7]]", "&a [*a]"},
	{"alias bomb", "[[7]]", "[&a [" + strings.Repeat("1,", 99) + "], &b [" + strings.Repeat("*a,", 99) + "], [" + strings.Repeat("*b,", 99) + "]]"},
	{"alias bomb of text", "inputs:", "hints: [&a " + strings.Repeat("x", 100_000) + strings.Repeat(", *a", 50) + "]\ninputs:"},
	{"too deep", "[[7]]", strings.Repeat("[", 40) + strings.Repeat("]", 40)},
	{"id that is a path", "id: orders", "id: ../orders"},
	{"too large", "Every", strings.Repeat("x", MaxBytes)},
}

func TestMistakes(t *testing.T) {
	const golden = "testdata/mistakes.golden"
	var got strings.Builder
	for _, m := range mistakes {
		_, err := Load("k.yaml", edited(t, m[1:]...))
		if err == nil {
			t.Errorf("%s: the spec loads", m[0])
		}
		fmt.Fprintf(&got, "-- %s --\n%v\n", m[0], err)
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("messages differ (-want +got); if they are right, run with -update:\n%s", diff)
	}
}
