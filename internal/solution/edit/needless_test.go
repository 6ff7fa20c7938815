package edit_test

import (
	"testing"

	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/source"
)

func TestSimplified(t *testing.T) {
	file := func(statement string) []source.File {
		return []source.File{{Name: "f.go", Data: []byte("package p\nfunc f(a, b int, s []int) bool {\n\tb = b * 1\n" + statement + "\treturn true\n}\n")}}
	}
	before, err := source.Parse(file(""), nil)
	if err != nil {
		t.Fatal(err)
	}
	for mended, want := range map[string]string{
		"\ta = 2 * max(a-b, a-b)\n":                               "\ta = 2 * (a-b)\n",
		"\ta = max(a, b, b)\n":                                    "\ta = max(a, b, b)\n",
		"\ts = make([]int, a, a)\n":                               "\ts = make([]int, a)\n",
		"\ta = (a + b) / 1\n":                                     "\ta = a + b\n",
		"\ta = 1 * s[0]\n":                                        "\ta = s[0]\n",
		"\tvar c, _ int\n":                                        "\tvar c int\n",
		"\tvar _ int\n\t_ := 0\n":                                 "",
		"\ts = s[0:]\n":                                           "\ts = s\n",
		"\ta = 0 - a + 1/b\n":                                     "\ta = 0 - a + 1/b\n",
		"\t_ = a > 0 && b > 0 && a > 0\n":                         "\t_ = a > 0 && b > 0\n",
		"\t_ = a > 0 && b > 0 || a > 0\n":                         "\t_ = a > 0 && b > 0 || a > 0\n",
		"\tif a > b {\n\t\treturn a > 0\n\t\treturn false\n\t}\n": "\tif a > b {\n\t\treturn a > 0\n\t}\n",
		"\tif a > b {\n\t}\n":                                     "",
		"\tif !f(b, a, s) {\n\t}\n":                               "\tf(b, a, s)\n",
		"\tif a > b && f(b, a, s) {}\n":                           "\tif a > b && f(b, a, s) {}\n",
		"\tif a > b { a++ } else {}\n":                            "\tif a > b { a++ }\n",
		"\tif a > b {} else { a++ }\n":                            "\tif a <= b { a++ }\n",
	} {
		if got := edit.Simplified(before, file(mended)); string(got[0].Data) != string(file(want)[0].Data) {
			t.Errorf("%q became\n%s\nwant %q, and the rest as it was", mended, got[0].Data, want)
		}
	}
}
