package solution_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

func load(t *testing.T, id string) *spec.Spec {
	t.Helper()
	data, err := fs.ReadFile(kata.Files, "problems/"+id+".yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Load(id+".yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPrepareKeepsLines(t *testing.T) {
	const body = "\nfunc permute(n []int) [][]int { return nil }"
	tests := []struct{ name, text, want string }{
		{"as it is", "package solution" + body, "package solution" + body},
		{"a program", "// package x\npackage main // mine" + body, "// package x\npackage solution // mine" + body},
		{"pasted", "\uFEFFvar _ = sort.Ints" + body, `package solution; import "sort";/*line :1:1*/var _ = sort.Ints` + body},
		{"bad syntax", "package p\nfunc {", "package solution\nfunc {"},
	}
	for _, tt := range tests {
		given := []source.File{{Name: "a.go", Data: []byte(tt.text)}}
		pkgs, err := solution.Prepare(load(t, "permutations"), given)
		if err != nil {
			t.Fatalf("%s: %v", tt.name, err)
		}
		if diff := cmp.Diff([]source.File{{Name: "a.go", Data: []byte(tt.want)}}, pkgs[0].Files); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tt.name, diff)
		}
		if string(given[0].Data) != tt.text {
			t.Errorf("%s: the given file changed", tt.name)
		}
	}
}

func TestPrepareChecksTheSignature(t *testing.T) {
	const (
		want    = "\n\twant func permute(nums []int) [][]int"
		wrong   = "a.go:2:6: permute has the wrong signature\n\thave "
		pathSum = "func pathSum(*TreeNode, int) [][]int { return nil }"
	)
	tests := []struct{ kata, text, want string }{
		{"permutations", "func permute(a []int) (all [][]int) { return }", ""},
		{"permutations", "type row []int\nfunc permute(a row) []row { return nil }", ""},
		{"permutations", "var permute = func(a []int) [][]int { return nil }", ""},
		{"permutations", "", "a.go:1:9: there is no function permute" + want},
		{"permutations", "func Permute() {}", "a.go:2:6: there is no function permute; is Permute meant to be it?" + want},
		{"permutations", "func a() {}\nfunc orders([]int) [][]int", "a.go:3:6: there is no function permute; is orders meant to be it?" + want},
		{"permutations", "func permute(a []int64) [][]int {}", wrong + "func permute(a []int64) [][]int" + want},
		{"permutations", "func permute(a []int) {}", wrong + "func permute(a []int)" + want},
		{"permutations", "func permute(a, b []int) [][]int {}", wrong + "func permute(a, b []int) [][]int" + want},
		{"permutations", "func permute(a ...int) [][]int {}", wrong + "func permute(a ...int) [][]int" + want},
		{"permutations", "func permute(a [3]int) [][]int {}", wrong + "func permute(a [3]int) [][]int" + want},
		{"permutations", "func permute[T any](a []T) [][]T {}", wrong + "func permute[T any](a []T) [][]T" + want},
		{"permutations", "type permute func([]int) [][]int", wrong + "type permute func([]int) [][]int" + want},
		{"permutations", "var _ = sort.Ints\nvar s = “a”", `a.go:3:9: curly quotation mark '“' (use neutral '"')`},
		{"sudoku-solver", "func solveSudoku(b [][]uint8) {}", ""},
		{"sudoku-solver", "func solveSudoku(b []string) {}",
			"a.go:2:6: solveSudoku has the wrong signature\n\thave func solveSudoku(b []string)\n\twant func solveSudoku(board [][]byte)"},
		{"path-sum-ii", pathSum, ""},
		{"path-sum-ii", "type TreeNode struct { Left, Right, up *TreeNode; Val int }\n" + pathSum, ""},
		{"path-sum-ii", "type TreeNode struct { val int; Left, Right *TreeNode }\n" + pathSum,
			"a.go:2:6: TreeNode must be a struct with the fields Val int and Left, Right *TreeNode; delete it to use the kata's own"},
	}
	for _, tt := range tests {
		got := ""
		if _, err := solution.Prepare(load(t, tt.kata), []source.File{{Name: "a.go", Data: []byte("package p\n" + tt.text)}}); err != nil {
			got = err.Error()
		}
		if diff := cmp.Diff(tt.want, got); diff != "" {
			t.Errorf("%s\n(-want +got):\n%s", tt.text, diff)
		}
	}
}

func TestABadlySavedFileGetsOneError(t *testing.T) {
	for text, want := range map[string]string{
		"// mine\rfunc permute(nums []int) [][]int {\r\treturn nil\r}\r":                               "a.go:1:1: the lines end in CR alone",
		"func permute(nums []int) [][]int {\nvar \xc2\xb7\xbe\xb6 [][]int\nreturn \xc2\xb7\xbe\xb6\n}": "a.go:2:1: this line is not UTF-8",
	} {
		_, err := solution.Prepare(load(t, "permutations"), []source.File{{Name: "a.go", Data: []byte(text)}})
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("error = %v, want only %s", err, want)
		}
	}
}
