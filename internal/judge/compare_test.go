package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge/value"
)

func TestSame(t *testing.T) {
	for _, tt := range []struct {
		why       string
		compare   Comparison
		got, want value.Value
		same      bool
	}{
		{"order counts", Exact, `[1,2]`, `[2,1]`, false},
		{"answers in any order", AnyOrder, `[[2],[1,3]]`, `[[1,3],[2]]`, true},
		{"but not their insides", AnyOrder, `[[3,1]]`, `[[1,3]]`, false},
		{"nor their letters", AnyOrder, `["ba"]`, `["ab"]`, false},
		{"no answer is not an empty answer", AnyOrder, `[]`, `[[]]`, false},
		{"at any depth", AnyOrderDeep, `[[]]`, `[[[]]]`, false},
		{"repeats count", AnyOrder, `[1,1,2]`, `[1,2,2]`, false},
		{"inside an answer too", AnyOrderDeep, `[[1,1,2]]`, `[[1,2]]`, false},
		{"insides are sorted before answers", AnyOrderDeep, `[[2,1],[1,3]]`, `[[1,3],[1,2]]`, true},
		{"partitions", AnyOrderDeep, `[[[3],[2,1]]]`, `[[[1,2],[3]]]`, true},
		{"items stay in their answer", AnyOrderDeep, `[[1,2],[3,4]]`, `[[1,3],[2,4]]`, false},
		{"the letters of an answer", AnyOrderDeep, `["béa"]`, `["abé"]`, true},
		{"a word in an answer is whole", AnyOrderDeep, `[["no","x"]]`, `[["x","on"]]`, false},
		{"punctuation in strings is text", AnyOrder, `["a,b","]"]`, `["]","b,a"]`, false},
	} {
		r, c := Rules{Compare: tt.compare}, Case{Want: tt.want}
		if r.Same(c, tt.got) != tt.same || r.Same(Case{Want: tt.got}, tt.want) != tt.same {
			t.Errorf("%s: %s and %s: want same = %v", tt.why, tt.got, tt.want, tt.same)
		}
		if r.Same(r.Condense(c), tt.got) != tt.same {
			t.Errorf("%s: the digest disagrees with the answer", tt.why)
		}
	}
}

func TestSymptom(t *testing.T) {
	all := Rules{Func: "f", Goal: All, Compare: AnyOrder}
	ordered := Rules{Func: "f", Goal: All, Compare: Exact}
	inPlace := Rules{Func: "f", Goal: First, Compare: Exact, Result: "board"}
	for _, tt := range []struct {
		rules     Rules
		got, want value.Value
		cause     Cause
		report    string
	}{
		{all, `[]`, `[[]]`, MissingResults, "0 of 1 answer|  missing    []"},
		{all, `[[]]`, `[]`, InvalidResults, "1 answer; want 0|  unexpected []"},
		{all, `[1]`, `[1,1]`, MissingResults, "1 of 2 answers|  missing    1"},
		{all, `[1,1,1]`, `[1,1]`, DuplicateResults, "3 answers; want 2|  repeated   1"},
		{all, `[1,1]`, `[1,2,3]`, DuplicateResults, "2 answers; want 3|  repeated   1|  missing    2 3"},
		{all, `[1,1,9]`, `[1,2]`, InvalidResults, "3 answers; want 2|  unexpected 9|  repeated   1|  missing    2"},
		{all, `[1,9,9,9]`, `[1]`, InvalidResults, "4 answers; want 1|  unexpected 9|The unexpected 9 comes 3 times."},
		{ordered, `[[1,2],[2,1],[1,3]]`, `[[1,2],[1,3],[2,1]]`, WrongAnswer, "the right answers in the wrong order|The first difference is at [1][0]."},
		{Rules{Func: "f", Goal: Count}, `3`, `4`, WrongAnswer, "returned 3; want 4"},
		{Rules{Func: "f", Goal: Exists}, `false`, `true`, MissingResults, "returned false; want true"},
		{Rules{Func: "f", Goal: Exists}, `true`, `false`, InvalidResults, "returned true; want false"},
		{Rules{Func: "f", Goal: First, Compare: Exact}, `[1,1]`, `[1,1,2]`, InvalidResults, "returned [1 1]; want [1 1 2]|The first difference is at [2]."},
		{inPlace, `[0,0]`, `[10,2]`, MissingResults, "left board as [0 0]; want [10 2]|In the end, board is as it was given."},
		{inPlace, `[9,0]`, `[10,2]`, MissingResults, "left board as [9 0]; want [10 2]|The first difference is at [0]."},
		{inPlace, `["12","34"]`, `["12","35"]`, InvalidResults, `left board as ["12" "34"]; want ["12" "35"]|The first difference is at [1][1].`},
		{Rules{Func: "f", Goal: All, Compare: AnyOrderDeep}, `[[2,3],[3,2]]`, `[[2,3]]`, DuplicateResults, "2 answers; want 1|  repeated   [3 2]|[3 2] counts as the same answer as [2 3]."},
		{inPlace, `[10,3]`, `[10,2]`, InvalidResults, "left board as [10 3]; want [10 2]|The first difference is at [1]."},
	} {
		f := tt.rules.Symptom(Case{Args: `{"board":[0,0]}`, Want: tt.want}, tt.got)
		report := strings.TrimPrefix(strings.Join(tt.rules.Evidence(f), "|"), "f()   ")
		if f.Cause != tt.cause || report != tt.report {
			t.Errorf("%s for %s: %s, %q; want %s, %q", tt.got, tt.want, f.Cause, report, tt.cause, tt.report)
		}
	}
}

func TestSymptomOfDigest(t *testing.T) {
	r := Rules{Goal: All, Compare: AnyOrder}
	for _, tt := range []struct {
		got, want value.Value
		cause     Cause
	}{
		{`[1]`, `[1,2]`, MissingResults},
		{`[1,3]`, `[1,2]`, InvalidResults},
		{`[1,2,2]`, `[1,2]`, DuplicateResults},
		{`[1,1]`, `[1,1,2]`, MissingResults}, // the repeat is due
	} {
		if f := r.Symptom(r.Condense(Case{Want: tt.want}), tt.got); f.Cause != tt.cause {
			t.Errorf("%s for %s: %s, want %s", tt.got, tt.want, f.Cause, tt.cause)
		}
	}
}

func TestReportsAreShort(t *testing.T) {
	var want, other []value.Value
	for i := range 5000 {
		want = append(want, value.List(value.Int(i), value.String(strings.Repeat("x", i%300))))
		other = append(other, value.List(value.Int(-i), value.String("\u009b\n")), want[i/2])
	}
	c := Case{Args: value.Object([]string{"in"}, []value.Value{value.List(want...)}), Want: value.List(want...)}
	slices.Reverse(want)
	for _, r := range []Rules{{Goal: All, Compare: AnyOrder}, {Goal: All, Compare: Exact}, {Goal: First, Compare: Exact}} {
		r.Params = []string{"in"}
		for _, got := range []value.Value{value.List(other...), value.List(want...), `[]`} {
			if r.Same(c, got) {
				continue
			}
			f := r.Symptom(c, got)
			f.Printed = strings.Repeat("\x1b[2J"+strings.Repeat("y", 500)+"\n", 100)
			report := r.Plain(f)
			if strings.Count(report, "\n") >= 20 || len(report) > 2000 || strings.ContainsAny(report, "\x1b\u009b") {
				t.Errorf("the report is long or unsafe:\n%.3000q", report)
			}
		}
	}
}

func TestGoldensRoundTrip(t *testing.T) {
	g := Goldens{Format: GoldensFormat, Drills: []string{"no-undo"}, Cases: []Case{
		{Name: "a", Args: `{"s":"<\"é\u000a"}`, Want: `[[]]`, Calls: 3},
		Rules{}.Condense(Case{Args: `{"s":""}`, Want: `[1,1]`}),
	}}
	got, err := ParseGoldens(g.Marshal())
	if diff := cmp.Diff(g, got); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
	for _, bad := range []string{``, `{"format":1,"cases":[`, `{"format":2}`} {
		if _, err := ParseGoldens([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
