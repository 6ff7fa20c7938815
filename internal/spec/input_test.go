package spec

import (
	"strings"
	"testing"
)

func TestInputForms(t *testing.T) {
	const two, both = "nums []int, k int", `{"nums":[1,2],"k":3}`
	for _, tt := range []struct{ params, text, want string }{
		{two, `{"k":3,"nums":[1,2]}`, both},
		{two, "nums: [1, 2]\nk: 3", both},
		{two, "nums = [1,2], k = 3", both},
		{two, "k=3,nums=[1,2,]", both},
		{two, "Input: nums = [1,2], k = 3", both},
		{two, "Example 1:\n\nInput:\u00a0nums = [1,2], k = 3\nOutput: 7\nExplanation: it’s so", both},
		{two, "输入：nums = [1，2]，k = 3\n输出：7", both},
		{two, `{"nums":[1，2]，"k":3}`, both},
		{two, "\ufeff[1,2]\r\n3\r\n", both},
		{two, "nums =\n[1,\n 2]\nk =\n3\n", both},
		{"n int", "\xff\xfe4\x00", `{"n":4}`},
		{"n int", "-4", `{"n":-4}`},
		{"s string", "023", `{"s":"023"}`},
		{"s string", "*a#!", `{"s":"*a#!"}`},
		{"s string", `s = "a，b = “c”, \"None\""`, `{"s":"a，b = “c”, \"None\""}`},
		{"s string", `"Input: None"`, `{"s":"Input: None"}`},
		{"s string", `""`, `{"s":""}`},
		{"b [][]byte", `[['a','b'],["c","d"]]`, `{"b":["ab","cd"]}`},
		{"root *TreeNode", "[1,None,2,nil,3,null]", `{"root":[1,null,2,null,3]}`},
		{"root *TreeNode", `{"root":[1,None,2]}`, `{"root":[1,null,2]}`},
		{"root *TreeNode", "root = nil", `{"root":[]}`},

		{"s string", "s = “ab”", "the input has “, a curly"},
		{"s string", `{"s":‘ab’}`, "the input has ‘, a curly"},
		{"s string", "`ab`", "the input has `, a curly"},
		{"s string", "None", "s has None without quotes"},
		{"s []string", `{"s":["a",nil]}`, "s has nil without quotes"},
		{"s string", "null", "s has nothing where"},
		{"s string", `'a\n'`, `'a\n' has a backslash`},
		{"s string", `"a\q"`, `the text "a\q" has a line break or an escape`},
		{"s string", `s = "ab`, `the input has a " that is not closed`},
		{"s []string", `[\"a\"]`, `\"a\" has a backslash`},
		{"s string", "a b", "the input has 2 values, but f takes 1 (s)"},
		{"s string", "a\xff", "the input is not UTF-8"},
		{two, "[1,None], 3", "nums has None, which stands only for a missing node"},
		{two, "[1,2]", "the input has 1 value, but f takes 2 (nums, k)"},
		{two, "nums = [1,2], 3", "only some values of the input have a name"},
		{two, "nums = [1,2]", "the input lacks the argument k"},
		{two, "nums = [1], k = 1, k = 2", `the input has the key "k" twice`},
		{two, "num = [1], k = 1", `unknown key "num" in the input; did you mean "nums"?`},
		{two, "nums =\nk = 3", "the input has no value after nums ="},
		{two, "nums = [1,2, k = 3", "the input has a [ that is not closed"},
		{two, "[1 2] 3", "the input lacks a comma before 2"},
		{two, "[1,,2] 3", `the input has "," where a value belongs`},
		{two, " \n", "the input is empty"},
		{two, strings.Repeat("[", 99), "the input is nested more than 32 deep"},
		{two, strings.Repeat("1", MaxBytes+1), "the input is larger than the limit"},
	} {
		var r reader
		f := r.mapping(r.parse([]byte("signature: func f("+tt.params+")")), "", "signature")
		args, err := r.signature(f["signature"]).parseInput(tt.text)
		got := string(args)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, tt.want) {
			t.Errorf("%.80q for %s:\n got %s\nwant %s", tt.text, tt.params, got, tt.want)
		}
	}
}
