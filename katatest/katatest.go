// Package katatest judges a solution under go test. The suites that kata
// generates call it; nothing else needs to.
//
// The solution runs in a copy of the test binary, so that a crash or an endless
// loop gives a verdict. That is no sandbox: it runs with the user's rights.
//
// The flag -kata.timeout changes the time that one call may take. With
// KATA_INPROCESS=1 the solution runs in the test process itself, with no
// limits, so that a debugger's breakpoints fire.
//
// In a workspace, a pass of the whole suite leaves a receipt under .kata, from
// which kata records it.
package katatest

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/worker"
)

var timeout = flag.Duration(judge.TimeoutFlag, judge.DefaultLimit, "the time that one call of the solution may take")

// A Suite describes one exercise.
type Suite struct {
	Kata     string   // the kata's id
	Func     string   // the name of the function to write
	Params   []string // the names of its parameters
	Result   string   // the parameter that holds the answer, if the function returns nothing
	Goal     string   // as in the spec
	Compare  string   // as in the spec
	Solution any      // the function under test
	Valid    any      // for any-valid: a function of the arguments and the answer that returns an error
	Examples []Example
	Goldens  []byte // the further cases, as kata wrote them
}

// An Example is an input and its answer, in JSON. Args is an object by parameter name.
type Example struct {
	Args, Want string
}

// Main runs the tests or, in a worker, serves the solution. Call it from TestMain.
func (s Suite) Main(m *testing.M) {
	if worker.Active() {
		worker.Serve(s.funcs())
	}
	judge.Unhush()
	// The test cache watches the files that are touched during m.Run, so the receipt is dealt with outside it.
	solution := judge.TakeSnapshot(".")
	if m.Run() == 0 && ranWhole.Load() && !judge.InProcess() && builtAfter(solution.Modified) {
		judge.Receipt{Digest: solution.Digest(), Passed: true, At: time.Now()}.Leave("..", s.Kata)
	}
}

// ranWhole is set by a Run in which every case passed, with none left out by -run or -skip.
var ranWhole atomic.Bool

// builtAfter tells a fresh test binary from one that was kept while the solution changed.
func builtAfter(edit time.Time) bool {
	self, err := os.Executable()
	if err != nil {
		return false
	}
	info, err := os.Stat(self)
	return err == nil && !info.ModTime().Before(edit)
}

// Run judges the solution with a subtest for each case, from small to large, up to the first failure.
func (s Suite) Run(t *testing.T) {
	t.Helper()
	cases, err := s.cases()
	if err != nil {
		t.Fatal(err)
	}
	session := &judge.Session{Limit: *timeout, Rules: judge.Rules{
		Kata: s.Kata, Func: s.Func, Params: s.Params, Result: s.Result,
		Goal: judge.Goal(s.Goal), Compare: judge.Comparison(s.Compare),
	}}
	next := session.Next
	if judge.InProcess() {
		// Try calls once, where Next would repeat a failing call, and its breakpoints with it.
		session.Caller, next = inProcess(s.funcs()), session.Try
	} else {
		self, err := os.Executable()
		if err != nil {
			t.Fatal(err)
		}
		session.Caller = judge.NewProcess(t.Context(), self, *timeout)
	}
	defer session.Caller.Close()

	passed := 0 // t.Run reports success for a subtest that was filtered out, too
	subtest := func(name string, cases ...judge.Case) bool {
		return t.Run(name, func(t *testing.T) {
			for _, c := range cases {
				failure, err := next(c)
				if err != nil {
					t.Fatal(err)
				}
				if failure != nil {
					failure.Locate(judge.TakeSnapshot(".").Files)
					// Not t.Error, whose file and line would lead away from the solution.
					fmt.Fprintln(t.Output(), session.Rules.Plain(failure))
					t.FailNow()
				}
			}
			passed++
		})
	}
	for _, c := range cases {
		if !subtest(c.Name, c) {
			return
		}
	}
	subtest("again", judge.Again(cases)...)
	if passed == len(cases)+1 {
		ranWhole.Store(true)
	}
}

func (s Suite) funcs() worker.Funcs {
	return worker.Funcs{judge.SolveFunc: s.Solution, judge.ValidFunc: s.Valid}
}

func (s Suite) cases() ([]judge.Case, error) {
	goldens, err := judge.ParseGoldens(s.Goldens)
	if err != nil {
		return nil, err
	}
	var cases []judge.Case
	for i, e := range s.Examples {
		c := judge.Case{Name: fmt.Sprintf("example_%d", i+1)}
		if err := json.Unmarshal(fmt.Appendf(nil, `{"args":%s,"want":%s}`, e.Args, e.Want), &c); err != nil {
			return nil, fmt.Errorf("example %d is not JSON: %w", i+1, err)
		}
		for _, name := range s.Params {
			if c.Args.Field(name) == "" {
				return nil, fmt.Errorf("example %d has no argument %s", i+1, name)
			}
		}
		cases = append(cases, c)
	}
	return judge.SmallFirst(append(cases, goldens.Cases...)), nil
}

// inProcess calls functions directly and lets a panic through, for the debugger to stop at.
type inProcess worker.Funcs

func (funcs inProcess) Call(name string, args ...value.Value) (judge.Reply, error) {
	result, overlap := worker.Call(funcs[name], value.List(args...))
	return judge.Reply{Kind: worker.Returned, Value: result, Overlap: overlap}, nil
}

func (inProcess) Close() {}
