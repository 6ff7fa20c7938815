package tests

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/trace/scene"
)

func traceModel(t *testing.T, id string, args value.Value, limits trace.Limits) *trace.Trace {
	t.Helper()
	traced, err := trace.Model(t.Context(), tools, findKata(t, id).Spec, args, limits)
	if err != nil {
		t.Fatal(err)
	}
	return traced
}

func TestModelTraceAnswersBeyondTheCut(t *testing.T) {
	t.Parallel()
	traced := traceModel(t, "permutations", `{"nums":[1,2,3,4,5,6,7]}`, trace.Limits{Depth: 100, Nodes: 8})
	if traced.Shown(trace.Answer) != 1 || traced.Answers != 5040 {
		t.Errorf("it shows %d of %d answers, want 1 of 5040", traced.Shown(trace.Answer), traced.Answers)
	}
}

func TestModelTraceSteps(t *testing.T) {
	t.Parallel()
	traced := traceModel(t, "permutations", `{"nums":[1,2]}`, trace.DefaultLimits)
	lines := strings.Split(string(traced.Files[0].Data), "\n")
	var got []string
	for e, state := range traced.States() {
		if e.Kind != trace.Call && e.Kind != trace.Return && len(got) < 7 {
			got = append(got, string(e.Kind)+" "+state.Field(traced.Path).Show()+" "+strings.TrimSpace(lines[e.Line-1]))
		}
	}
	want := []string{
		"choose [1] used[i] = true",
		"skip [1] if used[i] {",
		"choose [1 2] used[i] = true",
		"answer [1 2] result = append(result, slices.Clone(path))",
		"undo [1] path = path[:len(path)-1]",
		"undo [] path = path[:len(path)-1]",
		"choose [2] used[i] = true",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestModelTraceEightQueensByDepth(t *testing.T) {
	t.Parallel()
	for limits, want := range map[trace.Limits][]int{
		trace.DefaultLimits:    {1, 8, 42, 140, 344, 568, 550, 312, 92},
		{Depth: 2, Nodes: 100}: {1, 8, 0, 0, 0, 0, 0, 0, 0},
		{Depth: 100, Nodes: 3}: {1, 1, 1, 0, 0, 0, 0, 0, 0},
	} {
		traced, got := traceModel(t, "n-queens", `{"n":8}`, limits), make([]int, 9)
		for _, e := range traced.Events {
			if e.Kind == trace.Call {
				got[e.Depth]++
			}
		}
		if !cmp.Equal(want, got) || traced.Calls != 2057 || traced.Truncated != (limits != trace.DefaultLimits) {
			t.Errorf("within %v: %d calls, by depth %v, truncated %v; want 2057, %v", limits, traced.Calls, got, traced.Truncated, want)
		}
	}
}

// The probes must not change a search: it gives the golden answer with the golden number of calls.
func TestModelTraceOfEveryKata(t *testing.T) {
	t.Parallel()
	for _, k := range builtInKatas(t) {
		t.Run(k.Spec.ID, func(t *testing.T) {
			t.Parallel()
			goldens := goldensOf(t, k)
			c := goldens.Cases[len(goldens.Cases)/3]
			traced := traceModel(t, k.Spec.ID, c.Args, trace.Limits{Depth: 100, Nodes: 200})
			lines := strings.Split(string(traced.Files[0].Data), "\n")
			for _, e := range traced.Events {
				if line := strings.TrimSpace(lines[e.Line-1]); strings.HasPrefix(line, "//") || e.Kind == trace.Skip && !strings.HasPrefix(line, "if ") ||
					e.Kind == trace.Return && line != "}" && !strings.HasPrefix(line, "return") && !strings.HasPrefix(line, "if ") {
					t.Fatalf("a %s points to the line %q", e.Kind, line)
				}
			}
			if drawn := scene.Of(traced); drawn != nil && len(drawn.Spots) == 1 && k.Spec.Scene.Tries.Text+k.Spec.Scene.At.Text != "" && traced.Shown(trace.Choose) > 0 {
				t.Errorf("on %s, the scene marks no choice", c.Args)
			}
			if traced.Crash != nil || traced.Calls != c.Calls || k.Spec.Compare != judge.AnyValid && !traced.Rules.Same(c, traced.Result) {
				t.Errorf("on %s: %s in %d calls, crash %v; want %s in %d", c.Args, traced.Result, traced.Calls, traced.Crash, c.Want, c.Calls)
			}
		})
	}
}
