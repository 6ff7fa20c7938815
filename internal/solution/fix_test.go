package solution_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/source"
)

type texts = map[string]string

const (
	clause  = "package solution\n\n"
	plain   = "func pathSum(*TreeNode, int) [][]int { return nil }\n"
	sorting = "func pathSum(*TreeNode, int) [][]int { sort.Ints(nil); return nil }\n"
	ownNode = "// Mine.\ntype TreeNode struct {\n\tVal         int\n\tLeft, Right *TreeNode\n}\n\n"
	comment = "/**\n * type TreeNode struct {\n *     Val int\n * }\n */\n"
)

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func utf16(text string) string {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return wide
}

// A snag that starts with ! is not fixable. A file that fixed leaves out must stay as it is.
var pastes = []struct {
	name         string
	given, fixed texts
	snags        []string
}{
	{"clean, with a BOM and CRLF", texts{"a.go": "\uFEFF" + crlf(clause+plain)}, nil, nil},
	{"only untidy", texts{"a.go": "package solution;" + plain}, texts{"a.go": clause + plain}, nil},
	{"from LeetCode", texts{"a.go": crlf(comment + sorting)}, texts{"a.go": crlf(clause + "import \"sort\"\n\n" + comment + sorting)},
		[]string{"a.go:1 there is no package clause", "a.go:1 missing import of sort"}},
	{"from PowerShell", texts{"a.go": utf16(crlf(clause + plain))}, texts{"a.go": crlf(clause + plain)},
		[]string{"a.go:1 the file is saved as UTF-16, not UTF-8"}},
	{"from a web page", texts{"a.go": "package\u00a0solution\n\n\u00a0\u3000const\u200b s = \"\u00a0\"\u00a0\n\n" + plain},
		texts{"a.go": clause + "const s = \"\u00a0\"\n\n" + plain}, []string{"a.go:1 U+00A0 stands where Go needs a plain space"}},
	{"imports", texts{"a.go": clause + "import (\n\t\"bytes\" // why\n\t_ \"io\"\n\tm \"math\"\n\t\"os\"\n)\n\nvar _ = os.Args\n\n" + sorting},
		texts{"a.go": clause + "import (\n\t_ \"io\"\n\t\"os\"\n\t\"sort\"\n)\n\nvar _ = os.Args\n\n" + sorting},
		[]string{"a.go:1 missing import of sort", "a.go:4 unused import of bytes", "a.go:6 unused import of math"}},
	{"imports on one line", texts{"a.go": `package solution; import "fmt"; import ("os"; "sort"); ` + sorting},
		texts{"a.go": clause + "import (\n\t\"sort\"\n)\n\n" + sorting}, []string{"a.go:1 unused import of fmt", "a.go:1 unused import of os"}},
	{"a shadowed import", texts{"a.go": clause + "import \"path\"\n\nfunc val(path *TreeNode) int { return path.Val }\n\n" + plain},
		texts{"a.go": clause + "func val(path *TreeNode) int { return path.Val }\n\n" + plain}, []string{"a.go:3 unused import of path"}},
	{"a whole program", texts{"solution.go": "//go:build ignore\n\npackage main\n\n" + ownNode + plain + "\nfunc main() { fmt.Println(tree(1)) }\n"},
		texts{"solution.go": clause + plain},
		[]string{"solution.go:1 a build constraint leaves the file out", "solution.go:3 the package is main, not solution",
			"solution.go:6 the exercise declares TreeNode already", "solution.go:13 func main uses tree, which is not declared"}},
	{"files that disagree", texts{"a.go": "package a\n\n" + plain + "\nfunc main() {}\n", "b.go": "func main() {}\n"},
		texts{"a.go": clause + plain + "\nfunc main() {}\n", "b.go": "package solution\n"},
		[]string{"a.go:1 the package is a, not solution", "b.go:1 there is no package clause", "b.go:1 there is another func main"}},
	{"the learner's tests", texts{"a.go": clause + plain, "a_test.go": "package main\n", "b_test.go": "package main_test\n", "c_test.go": "package solution_test\n"},
		texts{"a_test.go": "package solution\n", "b_test.go": "package solution_test\n"},
		[]string{"a_test.go:1 the package is main, not solution", "b_test.go:1 the package is main_test, not solution_test"}},
	{"a richer TreeNode", texts{"a.go": clause + "type TreeNode struct {\n\tVal, depth  int\n\tLeft, Right *TreeNode\n}\n\n" + plain}, nil,
		[]string{"!a.go:3 TreeNode differs from the kata's; use that, and keep further data in a map or a type of your own"}},
	{"a type in the signature", texts{"a.go": clause + "type row []int\n\nfunc pathSum(*TreeNode, int) []row { return nil }\n"}, nil,
		[]string{"!a.go:5 the signature has a type of your own; declare that with =, or write func pathSum(root *TreeNode, targetSum int) [][]int"}},
}

func exercise(t *testing.T, layers ...texts) string {
	all := texts{"types.go": string(gen.Types().Data)}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return folder(t, all)
}

func TestSnagsAndFix(t *testing.T) {
	s := load(t, "path-sum-ii")
	for _, tt := range pastes {
		t.Run(tt.name, func(t *testing.T) {
			dir := exercise(t, tt.given)
			snags, err := solution.Snags(s, dir, standard(t))
			var got []string
			for _, snag := range snags {
				got = append(got, fmt.Sprintf("%s%s:%d %s", map[bool]string{false: "!"}[snag.Fixable], snag.File, snag.Line, snag.Message))
			}
			if diff := cmp.Diff(tt.snags, got); diff != "" {
				t.Errorf("snags: error %v (-want +got):\n%s", err, diff)
			}
			changed, err := solution.Fix(s, dir)
			if err != nil || len(changed) != len(tt.fixed) {
				t.Fatalf("Fix changed %q (error %v), want %q", changed, err, tt.fixed)
			}
			for _, f := range changed {
				if diff := cmp.Diff(tt.fixed[f.Name], string(f.Data)); diff != "" {
					t.Errorf("%s (-want +got):\n%s", f.Name, diff)
				}
			}
			if again, err := solution.Fix(s, exercise(t, tt.given, tt.fixed)); again != nil || err != nil {
				t.Errorf("a second Fix changed %q (error %v)", again, err)
			}
		})
	}
}

func TestPrepareMendsInPlace(t *testing.T) {
	s := load(t, "path-sum-ii")
	for _, tt := range pastes {
		files, err := solution.Read(exercise(t, tt.given))
		if err != nil {
			t.Fatal(err)
		}
		pkgs, err := solution.Prepare(s, files)
		if err != nil {
			t.Fatalf("%s: %v", tt.name, err)
		}
		p, err := source.Parse(pkgs[0].Files, nil)
		if err != nil {
			t.Fatalf("%s: %v", tt.name, err)
		}
		for _, fault := range p.Errors {
			if !strings.HasPrefix(fault.Msg, "could not import") {
				t.Errorf("%s: %v", tt.name, fault)
			}
		}
		for i, f := range files {
			if got, want := strings.Count(string(p.Files[i].Data), "\n"), strings.Count(string(f.Data), "\n"); got != want {
				t.Errorf("%s: %s has %d lines, want %d", tt.name, f.Name, got, want)
			}
		}
	}
}
