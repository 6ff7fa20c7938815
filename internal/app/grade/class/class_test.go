package class

import (
	"archive/zip"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/kata/kata/internal/spec"
)

type tree map[string]string

var katas = []*spec.Spec{
	{ID: "permutations", Signature: spec.Signature{Name: "permute"}},
	{ID: "permutations-ii", Signature: spec.Signature{Name: "permute"}},
	{ID: "subsets", Signature: spec.Signature{Name: "subsets"}},
}

const (
	permute = "package p\nfunc permute() {}\n"
	older   = "func permute() { old() }\n"
	subsets = "package p\nfunc subsets() {}\n"
)

func zipped(files tree) string {
	var b strings.Builder
	z := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, _ := z.Create(name) // a Builder cannot fail
		w.Write([]byte(files[name]))
	}
	z.Close()
	return b.String()
}

func under(dir string, files tree) tree {
	moved := tree{}
	for name, text := range files {
		moved[dir+"/"+name] = text
	}
	return moved
}

func gbk(text string) string {
	text, _ = simplifiedchinese.GBK.NewEncoder().String(text)
	return text
}

func write(t *testing.T, files tree) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// expect compares each student's work on the first kata with want: "name: files", "name: missing" or "name! part of an error".
func expect(t *testing.T, paths, roster string, want ...string) {
	t.Helper()
	students, err := Read(strings.Fields(paths), roster, katas)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for i, s := range students {
		w := s.Work(katas[0])
		line := w.Student + ":"
		for _, f := range w.Files {
			line += " " + f.Name
		}
		if errors.Is(w.Err, ErrMissing) {
			line += " missing"
		} else if w.Err != nil {
			line = w.Student + "! " + filepath.ToSlash(w.Err.Error())
			if i < len(want) {
				if part, ok := strings.CutPrefix(want[i], w.Student+"! "); ok && strings.Contains(line, part) {
					line = want[i]
				}
			}
		}
		got = append(got, line)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", paths, diff)
	}
}

// expectInEveryForm tries a class as a folder and as a zip, with and without a folder around it.
func expectInEveryForm(t *testing.T, class tree, want ...string) {
	t.Helper()
	wrapped := under("Week 1", class)
	wrapped["__MACOSX/Week 1/._x.go"] = "\x00"
	files := tree{"plain.zip": zipped(class), "wrapped.ZIP": zipped(wrapped)}
	maps.Copy(files, under("plain", class))
	maps.Copy(files, under("wrapped", wrapped))
	write(t, files)
	for _, path := range []string{"plain", "wrapped", "plain.zip", "wrapped.ZIP"} {
		expect(t, path, "", want...)
	}
}

func TestMoodle(t *testing.T) {
	expectInEveryForm(t, tree{
		"Ann Lee_11_assignsubmission_file_/src/a.go":               permute,
		"Ann Lee_11_assignsubmission_file_/src/._a.go":             "\x00",
		"Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html":  "",
		"Ann Lee_12_assignsubmission_file/w.zip":                   zipped(tree{`hw\b.go`: permute, `hw\b_test.go`: older}),
		"Bo_13_assignsubmission_file_c.go":                         "func permute() { help() }",
		"Bo_13_assignsubmission_file_help.go":                      "func help() {}",
		"Bo_13_assignsubmission_file_other.go":                     subsets,
		"Cy_14_assignsubmission_file_/a.go":                        permute,
		"Cy_14_assignsubmission_file_/b.go":                        older,
		"Di_15_assignsubmission_file_/work.zip":                    "PK",
		"Ed_16_assignsubmission_file_/work.rar":                    "",
		"Flo_17_assignsubmission_file_/a.go":                       "func misnamed() {}",
		"Gus_18_assignsubmission_file_/a.go":                       subsets,
		"Hal_19_assignsubmission_file_/a.go":                       permute,
		"Hal_19_assignsubmission_file_/same.zip":                   zipped(tree{"../../a.go": permute}),
		"Hal_19_assignsubmission_file_/slides.zip":                 "PK",
		"Participant_20_assignsubmission_file_/unclosed_braces.go": "func f() { {\nfunc permute() {",
		"index.html": "",
	}, "Ann Lee (11): a.go", "Ann Lee (12): b.go", "Bo: c.go help.go", "Cy! /a.go, ", "Di! work.zip is not Go source", "Ed! work.rar",
		"Flo: a.go", "Gus: missing", "Hal: a.go", "Participant (20): unclosed_braces.go")
}

func TestCanvas(t *testing.T) {
	expectInEveryForm(t, tree{
		"leeann_1_100_solution.go":          older,
		"leeann_LATE_1_101_solution-1.go":   permute,
		"leeann_1_102_solution_test-1.go":   older,
		"ngbo_2_200_solution-10.go":         permute,
		"ngbo_2_200_solution-9.go":          older,
		"ohcy_3_99_solution.go":             older,
		"ohcy_3_300_my_work-1.zip":          zipped(tree{"in.zip": zipped(tree{"x/new.go": permute})}),
		"poedi_4_400_solution.go":           older,
		"poedi_4_401_work.zip":              "PK",
		"wued_5_500_solution.go":            permute,
		"wued_5_501_solution-1.go":          subsets,
		"wued_late_5_502_permutationsII.go": older,
	}, "leeann: solution-1.go", "ngbo: solution-10.go", "ohcy: new.go", "poedi! work.zip", "wued: solution.go")
	t.Chdir("plain")
	expect(t, "ngbo*", "", "ngbo (ngbo_2_200_solution-10.go): ngbo_2_200_solution-10.go", "ngbo (ngbo_2_200_solution-9.go): ngbo_2_200_solution-9.go")
}

func TestRepositories(t *testing.T) {
	class := tree{
		"ann/go.mod": "", "ann/permutations/solution.go": permute, "ann/permutations/more.go": "func init() {}",
		"ann/permutations/old.go": "//go:build ignore\n\n" + older, "ann/permutations/made.go": "// Code generated by x. DO NOT EDIT.\n\npackage p",
		"ann/permutations-ii/solution.go": older, "ann/.kata/archive/permutations/solution.go": older, "ann/vendor/permutations/a.go": older,
		"bo/.kata/generated/ungraded.json": "", "bo/ungraded/solution.go": permute,
		"cy/.git/HEAD": "", "cy/permutations/solution.go": "fun permute(", "cy/permutations-ii/solution.go": permute,
		"di/go.mod": "", "di/README.md": "",
	}
	want := []string{"ann: more.go solution.go", "bo: missing", "cy: solution.go", "di: missing"}
	expectInEveryForm(t, class, want...)
	expect(t, "plain/*", "", want...)
	expect(t, "plain/ann", "", want[0])
}

func TestASkeletonLosesToWhatWasWritten(t *testing.T) {
	const todo = "\nfunc todo(what string) { panic(\"TODO: \" + what) }\n"
	expectInEveryForm(t, tree{
		"ann/go.mod": "", "ann/permutations/solution.go": "package p\nfunc permute() { todo(\"choose\") }" + todo, "ann/mine.go": permute,
		"bo/go.mod": "", "bo/permutations/solution.go": "package p\nfunc permute() { panic(\"TODO: write\") }", "bo/permutations.go": permute,
		"cy/go.mod": "", "cy/permutations/solution.go": permute + todo, "cy/draft.go": older,
		"di/go.mod": "", "di/permutations/solution.go": "package p\nfunc permute() { panic(\"TODO: write\") }",
	}, "ann: mine.go", "bo: permutations.go", "cy: solution.go", "di: solution.go")
}

func TestASolutionCountsInAnotherKatasFolder(t *testing.T) {
	const skeleton = "package p\nfunc permute() { panic(\"TODO: write\") }"
	expectInEveryForm(t, tree{
		"ann/go.mod": "", "ann/permutations/solution.go": skeleton, "ann/subsets/both.go": subsets + older,
		"bo/go.mod": "", "bo/permutations/solution.go": subsets, "bo/subsets/swapped.go": permute,
		"cy/go.mod": "", "cy/permutations/solution.go": skeleton, "cy/permutations-ii/namesake.go": permute,
	}, "ann: both.go", "bo: swapped.go", "cy: solution.go")
}

func TestPlainClasses(t *testing.T) {
	expectInEveryForm(t, tree{"ann.go": permute, "bo.go": older, "notes.txt": ""}, "ann: ann.go", "bo: bo.go")
	expectInEveryForm(t, tree{"ann/permutations/a.go": permute, "bo.zip": zipped(tree{"b.go": older})}, "ann: a.go", "bo: b.go")
}

func TestANamedPathIsTakenAsItIs(t *testing.T) {
	write(t, tree{
		"ann/solution.go": permute, "ann/lab_1_2_old.go": older, "ann/old/permutations/a.go": older,
		"bo/main.go": "func main() {}", "bo/permutations/solution.go": permute,
		"cy/permutations/solution.go": permute, "cy/permutations-ii/solution.go": older,
		"di/permutations.go": permute, "di/permutations_ii.go": older, "di/s.go": subsets,
		"[d].go": subsets, "d.go": permute, ".e.go": permute, "empty/notes.txt": "",
	})
	expect(t, "ann", "", "ann: lab_1_2_old.go solution.go")
	expect(t, "di", "", "di: permutations.go")
	expect(t, "cy", "", "cy: solution.go")
	expect(t, "bo [d].go empty *.txt", "", "bo: solution.go", "[d]: [d].go", "empty! holds no solution", "*.txt! cannot read")
	expect(t, "*/permutations *.go", "", "bo: solution.go", "cy: solution.go", "[d]: [d].go", "d: d.go")
}

func TestChineseNames(t *testing.T) {
	write(t, tree{
		"c.zip":  zipped(tree{gbk("张三_1_assignsubmission_file_/作业.go"): permute, "李四_2_assignsubmission_file_/a.go": permute}),
		"roster": gbk("学号,姓名\n2021,张三\n2022,李四\n2023,王五\n"),
	})
	expect(t, "c.zip", "roster", "张三: 作业.go", "李四: a.go", "王五: missing")
}

func TestLimitsCostOneRow(t *testing.T) {
	many, heavy := tree{}, tree{}
	for i := range maxStudentEntries + 1 {
		many[fmt.Sprint(i)] = ""
	}
	for i := range 2 {
		heavy[fmt.Sprint(i, ".zip")] = strings.Repeat(" ", maxStudentBytes/2+1)
	}
	solved := zipped(tree{"a.go": permute})
	write(t, tree{"c.zip": zipped(tree{
		"a_1_1_w.zip": zipped(tree{"w.zip": solved}),
		"b_2_2_w.zip": zipped(tree{"w.zip": zipped(tree{"w.zip": solved})}),
		"c_3_3_w.zip": zipped(many),
		"d_4_4_w.zip": zipped(heavy),
		"e_5_5_w.zip": zipped(tree{strings.Repeat("d/", maxDepth+1) + "a.go": permute}),
		"f_6_6_w.go":  permute + strings.Repeat(" ", 1<<20),
		"g_7_7_w.zip": zipped(tree{strings.Repeat("n", maxNameBytes+1): ""}),
	})})
	expect(t, "c.zip", "", "a: a.go", "b! 3 zips", "c! more than 5000", "d! more than 32 MB", "e! 20 folders", "f! larger than 1 MB", "g! 1024 bytes")
}

func TestARosterMatchesANumberWithAName(t *testing.T) {
	write(t, tree{
		"c/20260102-张伟.go": permute, "c/20260111 张伟强 作业1.go": permute, "c/李娜_20260103.go": permute, "c/20260104-王芳.go": permute,
		"roster": "2026级 学生名单,,,\n,,,\n序号,学号,姓名,年级\n" +
			"1,20260101,张伟,2026\n2,20260102,张伟,2026\n3,20260103,李娜,2026\n4,20260111,张伟强,2026\n5,20260104,赵磊,2026\n",
	})
	expect(t, "c", "roster", "张伟 (c/20260102-张伟.go): 20260102-张伟.go", "20260104-王芳: 20260104-王芳.go",
		"张伟强: 20260111 张伟强 作业1.go", "李娜: 李娜_20260103.go", "张伟: missing", "赵磊: missing")
}

func TestRosters(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tMark\r\nJosé de Sá\t1\r\nBo Ng\t2\r\n")
	write(t, tree{
		"c/desajose_340_1_a.go": permute,
		"lines":                 "José de Sá\n\nNg, Bo\n",
		"bare":                  "7,José de Sá,j@example.com\n8,Bo Ng,b@example.com\n",
		"excel":                 "\ufeffFirst name;Surname\r\nJosé;de Sá\r\nBo;Ng\r\n;\r\n",
		"unicode":               utf16,
		"numbered":              "ID,Name\n340,Bo Ng\n341,José de Sá\n",
		"canvas":                "Student,ID\n    Points Possible,\n\"de Sá, José\",339\n\"de Sá, José\",340\n\"Student, Test\",9\n",
		"m/Participant_5_assignsubmission_file_/a.go": permute,
		"moodle":    "Identifier,Full name\nParticipant 4,Ann Lee\nParticipant 5,Bo Ng\n",
		"blind":     "Identifier,Status\nParticipant 4,None\nParticipant 5,Sent\n",
		"empty":     "Name\n",
		"book.xlsx": zipped(tree{"a": ""}),
	})
	expect(t, "c", "lines", "José de Sá: a.go", "Ng, Bo: missing")
	for _, roster := range []string{"bare", "excel", "unicode", "numbered"} {
		expect(t, "c", roster, "José de Sá: a.go", "Bo Ng: missing")
	}
	expect(t, "c", "canvas", "de Sá, José (340): a.go", "de Sá, José (339): missing")
	expect(t, "m", "moodle", "Bo Ng: a.go", "Ann Lee: missing")
	expect(t, "m", "blind", "Participant (5): a.go", "Participant (4): missing")
	for roster, want := range map[string]string{"empty": "names nobody", "book.xlsx": "save it as CSV", "gone": "cannot read the roster gone"} {
		if _, err := Read([]string{"c"}, roster, katas); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("roster %s: error %v, want %q", roster, err, want)
		}
	}
}
