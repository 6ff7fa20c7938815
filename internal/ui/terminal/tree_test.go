package terminal

import (
	"bytes"
	"encoding/xml"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
)

func traceOf(events ...trace.Event) *trace.Trace {
	t := &trace.Trace{Rules: rules, Input: `{"nums":[1,2]}`, Result: `[[1,2]]`, Limits: trace.DefaultLimits, Events: events}
	t.Calls = t.Shown(trace.Call)
	return t
}

// forgetful is a learner's search that never takes a number out of seen.
func forgetful() *trace.Trace {
	return traceOf(
		trace.Event{Kind: trace.Call, Func: "walk", Args: `{"nums":[1,2],"k":0}`, Changed: `{"seen":{},"all":[]}`},
		trace.Event{Kind: trace.Call, Depth: 1, Func: "walk", Args: `{"nums":[1,2],"k":1}`, Changed: `{"seen":{"1":true}}`},
		trace.Event{Kind: trace.Answer, Depth: 1, Value: `[1,2]`, Changed: `{"all":[[1,2]]}`},
		trace.Event{Kind: trace.Return, Depth: 1, Value: `1`},
		trace.Event{Kind: trace.Call, Depth: 1, Func: "walk", Args: `{"nums":[1,2],"k":1}`, Changed: `{"seen":{"1":true,"2":true}}`},
		trace.Event{Kind: trace.Skip, Depth: 1, Choice: `{"r":0,"v":1}`, Why: "seen[v]"},
		trace.Event{Kind: trace.Skip, Depth: 1, Choice: `{"r":0,"v":2}`, Why: "seen[v]"},
		trace.Event{Kind: trace.Skip, Depth: 1, Choice: `{"r":0,"v":3}`, Why: "v > 2"},
		trace.Event{Kind: trace.Return, Depth: 1, Value: `0`},
		trace.Event{Kind: trace.Return, Value: `1`},
	)
}

func modelTrace(path, why string) *trace.Trace {
	t := traceOf(
		trace.Event{Kind: trace.Call, Func: "backtrack", Args: `{"row":0}`, Changed: `{"path":[]}`},
		trace.Event{Kind: trace.Skip, Choice: `{"i":0}`, Why: why},
		trace.Event{Kind: trace.Choose, Choice: `{"i":1}`, Changed: `{"path":[2]}`},
		trace.Event{Kind: trace.Call, Depth: 1, Func: "backtrack", Args: `{"row":1}`},
		trace.Event{Kind: trace.Answer, Depth: 1, Value: `[2]`},
		trace.Event{Kind: trace.Return, Depth: 1},
		trace.Event{Kind: trace.Undo, Changed: `{"path":[]}`},
		trace.Event{Kind: trace.Return},
	)
	t.Model, t.Path, t.Result = true, path, `[[2]]`
	return t
}

// descent is depth calls that never return.
func descent(depth int, args value.Value) *trace.Trace {
	t := traceOf(slices.Repeat([]trace.Event{{Kind: trace.Call, Func: "down", Args: args}}, depth)...)
	t.Result, t.Crash = "", &judge.Failure{Cause: judge.Panic, Summary: "panic: boom", At: line(7)}
	return t
}

func TestATraceCutByItsStepsSaysSo(t *testing.T) {
	tr := traceOf(slices.Repeat([]trace.Event{{Kind: trace.Skip}}, 60)...)
	tr.Events = append(tr.Events, trace.Event{Kind: trace.Cut, Limit: probe.LimitEvents})
	tr.Truncated, tr.Limits.Nodes = true, 2
	if got, want := ending(tr)[1], "The trace is cut after 60 steps. To see more, raise --max-nodes."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTraceText(t *testing.T) {
	cut := descent(2, `{}`)
	cut.Events, cut.Truncated, cut.Calls, cut.Limits.Depth = append(cut.Events, trace.Event{Kind: trace.Cut, Limit: probe.LimitDepth}), true, 900, 2
	unseen := traceOf(trace.Event{Kind: trace.Call, Func: "walk"}, trace.Event{Kind: trace.Return})
	tree := func(t *trace.Trace) string { return Style{}.Tree(t, 100, nil) }

	tests := []struct{ name, got, want string }{
		{"a learner's tree", tree(forgetful()), `
permute([1 2])
└─ walk(nums=[1 2], k=0)  seen={}  → 1
   ├─ ✓ walk(k=1)  seen={1:true}  answer [1 2] → 1
   ├─ ✗ walk(k=1)  seen={1:true 2:true}  dead end → 0
   │  ├─ · skip r=0 v=1, 2: seen[v]
   │  └─ · skip r=0 v=3: v > 2
   └─ ≠ returns with seen={1:true 2:true}

✓ answer, ✗ dead end, · skipped choice, ≠ state differs from the call's start
3 calls, 1 answer, 3 skips.
Result: [[1 2]]
`},
		{"the model's tree", tree(modelTrace("path", "it is taken")), `
permute([1 2])
└─ []  row=0
   ├─ · skip i=0: it is taken
   └─ ✓ [2]  row=1  answer [2]

✓ answer, · skipped choice
2 calls, 1 answer, 1 skip.
Result: [[2]]
`},
		{"answers that no probe saw make no dead ends", tree(unseen), `
permute([1 2])
└─ walk()

1 call, 0 skips.
Result: [[1 2]]
`},
		{"a crash", tree(descent(2, `{}`)), `
permute([1 2])
└─ down()
   └─ ! down()  never returned

! the run ended here
2 calls, 0 answers, 0 skips.
No result: the solution crashed (solution.go:7)
  panic: boom
`},
		{"a crash beyond the cut is laid on no node", tree(cut), `
permute([1 2])
└─ down()
   └─ down()
      └─ … cut here

… steps not shown
At least 900 calls, 0 answers. Shown: 2 calls, 0 answers, 0 skips.
The trace is cut at depth 2. To see more, raise --max-depth.
No result: the solution crashed (solution.go:7)
  panic: boom
`},
		{"a learner's log", Log(forgetful()), `
permute([1 2])
state seen={}
call walk(nums=[1 2], k=0)
  state seen={1:true}
  call walk(k=1)
    answer [1 2]
    return 1
  state seen[2]=true
  call walk(k=1)
    skip r=0 v=1: seen[v]
    skip r=0 v=2: seen[v]
    skip r=0 v=3: v > 2
    return 0
  return 1

3 calls, 1 answer, 3 skips.
Result: [[1 2]]
`},
		{"a log with no path has the arguments", Log(modelTrace("", "two\nlines\x1b")), `
permute([1 2])
start row=0
skip i=0: two lines?
choose row=1
answer [2]
undo to row=0

2 calls, 1 answer, 1 skip.
Result: [[2]]
`},
	}
	for _, test := range tests {
		if diff := cmp.Diff(test.want[1:], test.got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestALargePictureGivesWayToThePath(t *testing.T) {
	for rows, want := range map[int]string{2: `start ["...." "...."]`, 9: "start [3]"} {
		board := value.List(slices.Repeat([]value.Value{`"...."`}, rows)...)
		drawn := traceOf(trace.Event{Kind: trace.Call, Changed: `{"shown":` + board + `,"path":[3]}`})
		drawn.Model, drawn.Path = true, "shown"
		if got := Log(drawn); !strings.Contains(got, want+"\n") {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestChangeTellsTheClearerForm(t *testing.T) {
	long := strings.Repeat("10,", 20)
	for _, test := range []struct{ before, after, want string }{
		{`1`, `2`, `x=2`},
		{`[1,2,3,4,5,6]`, `[1,2,3,4,5,6,7]`, `x=[1 2 3 4 5 6 7]`},
		{`[false,false,false]`, `[false,true,false]`, `x[1]=true`},
		{`["........","........"]`, `["........","...7...."]`, `x[1][3]="7"`},
		{`["a","b","c","d","e"]`, `["a","b","z","d","e"]`, `x[2]="z"`},
		{`{"1":true,"2":true,"3":true}`, `{"1":true,"3":true}`, `delete(x,2)`},
		{"[" + long + "1]", "[" + long + "1,2]", `x[21]=2`},
		{"[" + long + "1,2]", "[" + long + "1]", `x=x[:21]`},
		{"[" + long + "0,0,0,0,0,0,0,0]", "[" + long + "1,1,1,1,1,1,1,1]", `x[20]=1 x[21]=1 x[22]=1 x[23]=1 x[24]=1 x[25]=1 (+2 more)`},
	} {
		if got := change("x", value.Value(test.before), value.Value(test.after)); got != test.want {
			t.Errorf("from %s to %s: got %s, want %s", test.before, test.after, got, test.want)
		}
	}
}

func TestTreeFitsItsWidthAndLosesNoText(t *testing.T) {
	const why = "这一列已经有皇后了，所以不能再放一个皇后在这里，请换一列再试"
	for _, width := range []int{20, 21, 33, 80} {
		wide := Style{}.Tree(modelTrace("path", why), width, nil)
		if kept := strings.NewReplacer("\n", "", " ", "", "│", "").Replace(wide); !strings.Contains(kept, why) {
			t.Errorf("width %d lost some of the reason:\n%s", width, wide)
		}
		deep := descent(1200, `{"字":"路径"}`)
		plain := Style{}.Tree(deep, width, nil)
		for line := range strings.SplitSeq(wide+plain, "\n") {
			if columns(line) > width {
				t.Fatalf("wider than %d: %s", width, line)
			}
		}
		if coloured := (Style{Colour: true}).Tree(deep, width, nil); colours.ReplaceAllString(coloured, "") != plain {
			t.Errorf("width %d: colour changes the text", width)
		}
	}
}

func TestDotKeepsTextAsText(t *testing.T) {
	const why = `"] x -> y \N &lt; <b>\`
	graph := Dot(modelTrace("path", why))
	for _, want := range []string{`[label="· skip i=0:\l\"] x -> y \\N &amp;lt; <b>\\\l"`, "n0 -> n1\n", "n1 -> n2\n", "n1 -> n3\n"} {
		if !strings.Contains(graph, want) {
			t.Errorf("no %q in\n%s", want, graph)
		}
	}
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed, so the graph was not drawn")
	}
	dot := exec.Command("dot", "-Tsvg")
	dot.Stdin = strings.NewReader(graph)
	svg, err := dot.Output()
	if err != nil {
		t.Fatal(err)
	}
	var drawn struct {
		Texts []string `xml:"g>g>text"`
	}
	if err := xml.NewDecoder(bytes.NewReader(svg)).Decode(&drawn); err != nil || !slices.Contains(drawn.Texts, why) {
		t.Errorf("drew %q, %v; want %q among them", drawn.Texts, err, why)
	}
}

func TestATreeSaysNoMoreThanIsTrue(t *testing.T) {
	call, back := trace.Event{Kind: trace.Call, Func: "walk", Args: "{}"}, trace.Event{Kind: trace.Return}
	skip := func(choice value.Value) trace.Event { return trace.Event{Kind: trace.Skip, Choice: choice, Why: "no"} }
	filtered := traceOf(call, trace.Event{Kind: trace.Answer, Value: "[1]"}, trace.Event{Kind: trace.Answer, Value: "[2]"}, back)
	filtered.Rules.Goal, filtered.Result = judge.All, "[[1]]"
	wrong := traceOf(call, back)
	wrong.Rules.Goal, wrong.Result = judge.Max, "1"
	wrong.Review.Failure = wrong.Rules.Symptom(judge.Case{Args: wrong.Input, Want: "2"}, wrong.Result)
	for want, tr := range map[string]*trace.Trace{
		"the result has 1.":               filtered,
		"This result is wrong.":           wrong,
		"walk()  answers (2)\n":           traceOf(call, trace.Event{Kind: trace.Answer}, trace.Event{Kind: trace.Answer}, back),
		"skip i=0 v=3, i=1, i=2, v=4, 5:": traceOf(call, skip(`{"i":0,"v":3}`), skip(`{"i":1,"v":3}`), skip(`{"i":2,"v":3}`), skip(`{"i":2,"v":4}`), skip(`{"i":2,"v":5}`), back),
	} {
		if got := (Style{}).Tree(tr, 100, nil); !strings.Contains(got, want) {
			t.Errorf("got\n%s\nwant %q in it", got, want)
		}
	}
}
