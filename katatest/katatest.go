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
	"reflect"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/workspace/receipt"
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
	None     string   // in JSON, what stands for no answer, if not the zero value
	Solution any      // the function under test
	Valid    any      // for any-valid: a function of the arguments, the answer and optionally the model's answer that returns an error
	Examples []Example
	Goldens  []byte // the further cases, as kata wrote them

	Tolerance float64 // as in the spec; with 0, floats must agree to ten digits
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
	solution, attempt := receipt.TakeSnapshot("."), receipt.LastStart("..", s.Kata)
	_, quiet = receipt.Quiet("..", s.Kata, time.Now())
	if m.Run() == 0 && ranWhole.Load() && !judge.InProcess() && builtAfter(solution.Modified) {
		left := receipt.Read("..", s.Kata)
		if !left.Passed || attempt.IsZero() || !left.Attempt.Equal(attempt) { // or else the time of the attempt's first pass stands
			left.At = time.Now()
		}
		receipt.Receipt{Digest: solution.Digest(), Passed: true, At: left.At, Attempt: attempt}.Leave("..", s.Kata)
	}
}

// quiet says that the exercise's causes are withheld.
var quiet bool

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

// listed is how many cases have a subtest even when they pass, so that the output of -v stays readable.
const listed = 50

// Run judges the solution on each case, from small to large, up to the first failure.
// The first cases are subtests, and so is any other that fails or that -run selects.
func (s Suite) Run(t *testing.T) {
	t.Helper()
	cases, err := s.cases()
	if err != nil {
		t.Fatal(err)
	}
	session := &judge.Session{Limit: *timeout, Rules: judge.Rules{
		Kata: s.Kata, Func: s.Func, Params: s.Params, Result: s.Result,
		Goal: judge.Goal(s.Goal), Compare: judge.Comparison(s.Compare), Tolerance: s.Tolerance,
		None: value.Value(s.None), ValidSeesWant: s.Valid != nil && reflect.TypeOf(s.Valid).NumIn() == len(s.Params)+2,
	}}
	next := session.Next
	if judge.InProcess() {
		// Try calls once, where Next would repeat a failing call, and its breakpoints with it.
		session.Caller, next = inProcess(s.funcs()), func(cases ...judge.Case) (*judge.Failure, error) {
			for _, c := range cases {
				if f, err := session.Try(c); f != nil || err != nil {
					return f, err
				}
			}
			return nil, nil
		}
	} else {
		self, err := os.Executable()
		if err != nil {
			t.Fatal(err)
		}
		session.Caller = judge.NewProcess(t.Context(), self, *timeout)
	}
	defer session.Caller.Close()

	report := session.Rules.Plain
	if quiet {
		report = session.Rules.PlainSymptom
	}
	conclude := func(t *testing.T, failure *judge.Failure, err error) {
		if err != nil {
			t.Fatal(err)
		}
		if failure != nil {
			failure.Locate(receipt.TakeSnapshot(".").Files)
			// Not t.Error, whose file and line would lead away from the solution.
			fmt.Fprintln(t.Output(), report(failure))
			offerDebugger(t, failure)
			t.FailNow()
		}
	}
	passed := 0 // t.Run reports success for a subtest that was filtered out, too
	subtest := func(name string, cases ...judge.Case) bool {
		return t.Run(name, func(t *testing.T) {
			failure, err := next(cases...)
			conclude(t, failure, err)
			passed++
		})
	}

	named := len(cases)
	if !selecting() {
		named = min(named, listed)
	}
	for _, c := range cases[:named] {
		if !subtest(c.Name, c) {
			return
		}
	}
	if rest := cases[named:]; len(rest) > 0 {
		failure, err := next(rest...)
		if failure != nil && failure.Case.Name != "" {
			t.Run(failure.Case.Name, func(t *testing.T) { conclude(t, failure, err) })
			return
		}
		conclude(t, failure, err)
	}
	subtest("again", judge.Again(cases)...)
	if passed == named+1 {
		ranWhole.Store(true)
		if testing.Verbose() {
			fmt.Fprintln(t.Output(), prose.Plural(len(cases), "case"), "passed")
		}
	}
}

// offerDebugger names the package by its import path, which serves in whichever folder go test was run.
func offerDebugger(t *testing.T, failure *judge.Failure) {
	info, ok := debug.ReadBuildInfo()
	if !ok || quiet || judge.InProcess() {
		return
	}
	if command := failure.DebugCommand(strings.TrimSuffix(info.Path, ".test")); command != "" {
		fmt.Fprintln(t.Output(), "To debug it:", command)
	}
}

// selecting reports whether -run or -skip picks among subtests.
func selecting() bool {
	return strings.Contains(flag.Lookup("test.run").Value.String()+flag.Lookup("test.skip").Value.String(), "/")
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
	result := worker.Call(funcs[name], value.List(args...))
	return judge.Reply{Kind: worker.Returned, Value: result}, nil
}

func (inProcess) Close() {}
