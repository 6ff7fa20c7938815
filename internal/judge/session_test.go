package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// The test binary is its own worker. Runaways are tested with package katatest.
func TestMain(m *testing.M) {
	if worker.Active() {
		worker.Serve(solutions())
	}
	m.Run()
}

func solutions() worker.Funcs {
	var kept []int
	largest := 0
	upTo := func(n int) (list []int) {
		for i := range n {
			list = append(list, i)
		}
		return list
	}
	return worker.Funcs{
		"right":     upTo,
		"keeps":     func(n int) []int { kept = append(kept, upTo(n)...); return kept },
		"remembers": func(n int) []int { largest = max(largest, n); return upTo(largest) },
		"stops":     func(n int) []int { return upTo(min(n, 2)) },
		"empties":   func() ([]int, []int, [][]int) { return nil, []int{}, [][]int{nil} },
		"sorts":     func(_ int, list []int) { slices.Sort(list) },
		"goexit":    runtime.Goexit,
		"exits":     func() { os.Exit(3) },
		"hoards":    func() int { return len(slices.Repeat([]int{1}, 1<<28)) },
		"prints":    func(n int) { fmt.Print(strings.Repeat("x", n)) },
		"sleeps":    func(ms int) { time.Sleep(time.Duration(ms) * time.Millisecond) },
		"dawdles": func(ms int) []int {
			if ms > 1000 { // too slow, where a long sleep would be a deadlock
				for began := time.Now(); time.Since(began) < time.Minute; {
				}
			}
			time.Sleep(time.Duration(ms) * time.Millisecond)
			return upTo(3)
		},
		// A valid answer is a list that adds up to sum.
		ValidFunc: func(sum int, got []int) error {
			for _, n := range got {
				sum -= n
			}
			if sum != 0 {
				return errors.New("the sum\nis wrong")
			}
			return nil
		},
	}
}

func process(ctx context.Context, t testing.TB) *Process {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	p := NewProcess(ctx, self, time.Minute)
	t.Cleanup(p.Close)
	return p
}

func call(t *testing.T, p *Process, name string, args ...value.Value) Reply {
	t.Helper()
	reply, err := p.Call(name, args...)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestSmallFirstPutsLongSearchesLastAmongEquals(t *testing.T) {
	var got []string
	for _, c := range SmallFirst([]Case{
		{Name: "example", Args: `["ab"]`}, {Name: "long", Args: `["cd"]`, Calls: 900}, {Name: "short", Args: `["ef"]`, Calls: 20},
		{Name: "shorter", Args: `["gh"]`, Calls: 3}, {Name: "small-example", Args: `["i"]`}, {Name: "small", Args: `["j"]`, Calls: 2},
	}) {
		got = append(got, c.Name)
	}
	if want := "[small-example small short shorter example long]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestRun(t *testing.T) {
	cases := SmallFirst([]Case{
		{Args: `{"n":4}`, Want: `[0,1,2,3]`}, {Args: `{"n":3}`, Want: `[0,1,2]`},
		{Args: `{"n":0}`, Want: `[]`}, {Args: `{"n":1}`, Want: `[0]`},
	})
	for name, want := range map[string]string{
		"right":     "",
		"stops":     `missing-results {"n":3} []`,
		"keeps":     `stale-state {"n":3} [{"n":1}]`,
		"remembers": `stale-state {"n":1} [{"n":4}]`, // only the second round shows it
	} {
		s := Session{Rules: Rules{Params: []string{"n"}, Goal: All, Compare: AnyOrder}, Caller: process(t.Context(), t), Limit: time.Minute, Func: name}
		f, err := s.Run(cases)
		got := ""
		if f != nil {
			var after []value.Value
			for _, c := range f.After {
				after = append(after, c.Args)
			}
			got = fmt.Sprintf("%s %s %s", f.Cause, f.Case.Args, after)
		}
		if got != want || err != nil {
			t.Errorf("%s: %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestInPlaceResult(t *testing.T) {
	s := Session{Rules: Rules{Params: []string{"n", "list"}, Result: "list", Goal: First}, Caller: process(t.Context(), t), Func: "sorts"}
	for want, pass := range map[value.Value]bool{`[1,2]`: true, `[2,1]`: false} {
		if f, err := s.Try(Case{Args: `{"list":[2,1],"n":0}`, Want: want}); (f == nil) != pass || err != nil {
			t.Errorf("want %s: failure %+v, error %v", want, f, err)
		}
	}
}

// accepting is a validator that accepts its items and nothing else.
type accepting []value.Value

func (a accepting) Call(_ string, args ...value.Value) (Reply, error) {
	if slices.Contains(a, args[len(args)-1]) {
		return Reply{Kind: worker.Returned, Value: value.Null}, nil
	}
	return Reply{Kind: worker.Returned, Value: `"no"`}, nil
}

func (accepting) Close() {}

func TestAnyValid(t *testing.T) {
	for _, tt := range []struct {
		why       string
		result    string
		valid     accepting
		got, want value.Value
		cause     Cause
	}{
		{"another answer", "", accepting{`[1]`, `[2]`}, `[2]`, `[1]`, ""},
		{"an invalid one", "", accepting{`[1]`}, `[2]`, `[1]`, InvalidResults},
		{"none where one is due, though the validator has nothing against it", "", accepting{`[]`, `[1]`}, `[]`, `[1]`, MissingResults},
		{"none where none is due", "", nil, `[]`, `[]`, ""},
		{"one where none is due", "", accepting{`[1]`}, `[1]`, `[]`, InvalidResults},
		{"the model's answer is the empty list", "", accepting{`[]`, `[1,-1]`}, `[1,-1]`, `[]`, ""},
		{"zero is an answer", "", accepting{`0`, `2`}, `0`, `2`, ""},
		{"and the model's", "", accepting{`0`, `2`}, `2`, `0`, ""},
		{"zero is none", "", accepting{`2`}, `0`, `2`, MissingResults},
		{"a board left as given", "board", accepting{`[1]`}, `[7]`, `[1]`, MissingResults},
		{"a board that was given solved", "board", accepting{`[1]`, `[7]`}, `[7]`, `[1]`, ""},
		{"an unsolvable board that was changed", "board", nil, `[1]`, `[7]`, InvalidResults},
	} {
		s := Session{Rules: Rules{Params: []string{"board"}, Result: tt.result, Goal: First, Compare: AnyValid}, Caller: tt.valid}
		f, err := s.validate(Case{Args: `{"board":[7]}`, Want: tt.want}, tt.got)
		var cause Cause
		if f != nil {
			cause = f.Cause
		}
		if cause != tt.cause || err != nil {
			t.Errorf("%s: %q, %v; want %q", tt.why, cause, err, tt.cause)
		}
	}
}

func TestValidatorSaysWhy(t *testing.T) {
	s := Session{Rules: Rules{Params: []string{"n"}, Goal: First, Compare: AnyValid}, Caller: process(t.Context(), t), Func: "right"}
	if f, err := s.Try(Case{Args: `{"n":3}`, Want: `[3]`}); f != nil || err != nil {
		t.Errorf("0+1+2: failure %+v, error %v", f, err)
	}
	f, err := s.Try(Case{Args: `{"n":2}`, Want: `[2]`})
	if f == nil || !slices.Equal(f.Notes, []string{"Not valid: the sum is wrong."}) {
		t.Errorf("0+1: failure %+v, error %v", f, err)
	}
}

func TestNilIsEmpty(t *testing.T) {
	if got := call(t, process(t.Context(), t), "empties").Value; got != `[[],[],[[]]]` {
		t.Errorf("got %s", got)
	}
}

func TestWorkerOutlivesGoexit(t *testing.T) {
	p := process(t.Context(), t)
	call(t, p, "keeps", "1")
	if reply := call(t, p, "goexit"); reply.Kind != worker.Panicked {
		t.Errorf("Goexit gave %+v", reply)
	}
	if reply := call(t, p, "keeps", "1"); reply.Value != `[0,0]` {
		t.Errorf("the next call gave %+v", reply)
	}
}

func TestPrintsBelongToTheirCall(t *testing.T) {
	p := process(t.Context(), t)
	for _, n := range []int{3, 0, 10 << 20, 5, 10 << 20, briefPrints.muteAfter + 1, 7} {
		reply := call(t, p, "prints", value.Int(n))
		if !reply.OK() || reply.Printed != strings.Repeat("x", min(n, briefPrints.kept)) || reply.Flooded != (n > briefPrints.muteAfter) {
			t.Errorf("of %d bytes: %s, kept %d, flooded = %v", n, reply.Kind, len(reply.Printed), reply.Flooded)
		}
	}
}

func TestCancellingIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := process(ctx, t)
	call(t, p, "right", "1")
	time.AfterFunc(10*time.Millisecond, cancel)
	if _, err := p.Call("sleeps", "60000"); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}
