package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

func TestCallAllChargesTheRightCall(t *testing.T) {
	requests := make([]Request, 2*worker.Window+10)
	for i := range requests {
		requests[i] = Request{"prints", []value.Value{value.Int(i % 7)}}
	}
	const flood = 100
	requests[flood].Args[0] = value.Int(1 << 20)
	kinds := map[int]string{200: worker.Panicked, 300: died, worker.Window + 400: worker.Overfull}
	for i, kind := range kinds {
		requests[i] = Request{Func: map[string]string{worker.Panicked: "goexit", died: "exits", worker.Overfull: "hoards"}[kind]}
	}
	i := 0
	for reply, err := range process(t.Context(), t).CallAll(requests) {
		kind, printed := kinds[i], ""
		if kind == "" {
			kind, printed = worker.Returned, strings.Repeat("x", min(requests[i].Args[0].Int(), briefPrints.kept))
		}
		if err != nil || reply.Kind != kind || reply.Printed != printed || reply.Flooded != (i == flood) {
			t.Fatalf("call %d: %s, printed %.40q, flooded = %v, error %v; want %s", i, reply.Kind, reply.Printed, reply.Flooded, err, kind)
		}
		i++
	}
	if i != len(requests) {
		t.Errorf("%d replies to %d requests", i, len(requests))
	}
}

func TestLeavingCallAllLeavesNoReplyBehind(t *testing.T) {
	p := process(t.Context(), t)
	for range p.CallAll([]Request{{"right", []value.Value{"1"}}, {"right", []value.Value{"2"}}}) {
		break
	}
	if got := call(t, p, "right", "3").Value; got != `[0,1,2]` {
		t.Errorf("got %s", got)
	}
}

// smallCases are right for the function "right", by comparison and by the validator.
func smallCases(n int) (cases []Case) {
	for i := range n {
		cases = append(cases, Case{Name: fmt.Sprint(i), Args: `{"n":3}`, Want: `[0,1,2]`})
	}
	return cases
}

func TestRunFindsTheFirstFailureAmongThousands(t *testing.T) {
	cases := smallCases(2000)
	cases[1500].Args, cases[1501].Args = `{"n":2}`, `{"n":4}`
	for _, compare := range []Comparison{Exact, AnyValid} {
		s := Session{Rules: Rules{Params: []string{"n"}, Goal: First, Compare: compare}, Caller: process(t.Context(), t), Limit: time.Minute, Func: "right"}
		if f, err := s.Run(cases); err != nil || f == nil || f.Case.Name != "1500" || f.Cause != InvalidResults {
			t.Errorf("%s: failure %+v, error %v", compare, f, err)
		}
	}
}

func TestASearchThatCrawlsMeetsTheLargestCaseEarly(t *testing.T) {
	const limit = 200 * time.Millisecond
	for _, test := range []struct {
		name    string
		largest Case
		want    string // the name of the case that fails
	}{
		{"too slow", Case{Name: "largest", Args: `{"n":60000}`, Want: `[0,1,2]`}, "largest"},
		{"wrong there too", Case{Name: "largest", Args: `{"n":4}`, Want: `[4]`}, "wrong"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			cases := slices.Repeat([]Case{{Args: `{"n":80}`, Want: `[0,1,2]`}}, 8)
			cases = append(cases, Case{Name: "wrong", Args: `{"n":2}`, Want: `[2]`}, test.largest)
			p := process(t.Context(), t)
			p.limit = limit
			s := Session{Rules: Rules{Params: []string{"n"}, Goal: All, Compare: Exact}, Caller: p, Limit: limit, Func: "dawdles"}
			if f, err := s.Run(cases); err != nil || f == nil || f.Case.Name != test.want {
				t.Errorf("failure %+v, error %v; want one of the case %q", f, err, test.want)
			}
		})
	}
}

func FuzzAnyOutputGetsAVerdict(f *testing.F) {
	for _, frame := range []string{"", "ready", "returned", "returned\t1", "returned\tx\t[1,2]", "returned\t1\t[a:1,2]", "returned\t1\t[]",
		"returned\t1\t7", "returned\t1\t[1,{}]", "panicked", "panicked\t\"a\"", "overtime", "overfull\t\"", "blocked\t\"\"", "died", "noted"} {
		f.Add(worker.Mark + frame + "\n")
	}
	f.Fuzz(func(t *testing.T, output string) {
		s := Session{Rules: Rules{Params: []string{"n", "list"}, Result: "list", Goal: All, Compare: AnyOrderDeep}}
		reply := readFrames(strings.NewReader(output)).next(worker.Returned)
		failure, err := s.Verdict(Case{Args: `{"n":1,"list":[]}`, Want: `[[31337]]`}, reply)
		if err != nil || failure == nil || s.Rules.Plain(failure) == "" {
			t.Errorf("failure %+v, error %v", failure, err)
		}
	})
}

func BenchmarkSmallCase(b *testing.B) {
	s := Session{Rules: Rules{Params: []string{"n"}, Goal: All, Compare: AnyOrder}, Caller: process(b.Context(), b), Limit: time.Minute, Func: "right"}
	if f, err := s.Run(smallCases(b.N)); f != nil || err != nil {
		b.Fatal(f, err)
	}
}

func BenchmarkLoadSuite(b *testing.B) {
	data := Goldens{Cases: smallCases(3000)}.Marshal()
	for b.Loop() {
		g, _ := ParseGoldens(data)
		SmallFirst(g.Cases)
	}
}
