package solution_test

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/build"
)

func standard(t *testing.T) types.Importer {
	importer, err := build.New().Importer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return importer
}

func TestSnagsOfAFolder(t *testing.T) {
	const (
		code     = clause + "func subsets([]int) [][]int { return nil }\n"
		inside   = clause + "import \"testing\"\n\n"
		outside  = "package solution_test\n\nimport \"testing\"\n\n"
		testMain = "func TestMain(m *testing.M) {}\n"
	)
	s, importer := load(t, "subsets"), standard(t)
	suite, err := gen.Exercise(s, judge.Goldens{})
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct{ file, text, want string }{
		{"notes.h", "", ""},
		{"_old.c", "", ""},
		{"old_plan9.c", "", ""},
		{"old_plan9.go", code, ""},
		{"éa.go", clause, ""},
		{"a_test.go", inside + "import \"math/rand/v2\"\nfunc TestSolution(t *testing.T) { subsets(rand.Perm(2)) }\nfunc Testy() {}", ""},
		{"a_test.go", outside + "import . \"kata.local/exercises/subsets\"\nfunc TestA(t *testing.T) { KataEntry(nil) }", ""},
		{"a.go", clause + "var suite, examples int\nfunc TestMain() {}", ""},

		{"a.c", "", "a.c:1 Go takes this file"},
		{"a.cpp", "", "a.cpp:1 Go takes this file"},
		{"a.s", "", "a.s:1 Go takes this file"},
		{"go.mod", "module mine", "go.mod:1 this file cuts"},
		{"-a.go", clause, "-a.go:1 Go refuses a file name"},
		{"solution_plan9.go", code, "solution_plan9.go:1 Go keeps a file"},
		{"a.go", clause + "var KataEntry int", "a.go:3 KataEntry redeclared"},
		{"a_test.go", inside + testMain, "a_test.go:5 the suite has a TestMain"},
		{"a_test.go", outside + testMain, "a_test.go:5 TestMain redeclared"},
		{"a_test.go", "package solution_test\nvar examples int", "a_test.go:2 examples redeclared"},
		{"a_test.go", clause + "func subsets() {}", "a_test.go:3 subsets redeclared"},
		{"a_test.go", clause + "func TestA() {}", "a_test.go:3 TestA must take one *testing.T"},
		{"a_test.go", clause + "var _ = renamed()", "a_test.go:3 undefined: renamed"},
		{"a_test.go", inside, "a_test.go:3 unused import of testing"},
		{"a_test.go", clause + "func {", "a_test.go:3 expected"},
		{"a_test.go", "", "a_test.go:1 there is no package clause"},
		{"a_test.go", utf16(clause), "a_test.go:1 the file is saved as UTF-16"},
		{"a.go", clause + "func key(n int) string { return string(n) }", "a.go:3 go vet: conversion from int"},
		{"a.go", clause + "func f(n int) bool { return n != 1 || n != 2 }", "a.go:3 go vet: suspect or"},
		{"a.go", clause + "import \"fmt\"\nvar _ = fmt.Sprintf(\"%d\", \"\")", "a.go:4 go vet: fmt.Sprintf format %d"},
	} {
		files := texts{tt.file: tt.text}
		if !strings.HasPrefix(tt.file, "solution") {
			files["solution.go"] = code
		}
		for _, f := range suite {
			if strings.HasSuffix(f.Name, ".go") {
				files[f.Name] = string(f.Data)
			}
		}
		snags, err := solution.Snags(s, folder(t, files), importer)
		got := ""
		for _, snag := range snags {
			got += fmt.Sprintf("%s:%d %s\n", snag.File, snag.Line, snag.Message)
		}
		if err != nil || !strings.HasPrefix(got, tt.want) || (got == "") != (tt.want == "") {
			t.Errorf("with %s as %q: snags %q (error %v), want %q", tt.file, tt.text, got, err, tt.want)
		}
	}
}
