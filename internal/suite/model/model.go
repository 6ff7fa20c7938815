// Package model runs a spec: the framework with every slot filled from it.
package model

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

const (
	// MaxCalls bounds the model's search on any input.
	MaxCalls = 50_000_000
	// timeLimit ends a snippet that loops without making calls.
	timeLimit = 4 * time.Second
)

// ErrCostly says that the search on an input takes more calls than were allowed.
var ErrCostly = errors.New("the model's search on this input is too large; try a smaller one")

// An overfull is the fault of a snippet that ran out of memory.
type overfull struct{ error }

func (o overfull) Unwrap() error { return o.error }

// A Model is a running spec. It is for one goroutine.
type Model struct {
	Runaway value.Value // the first input on which the search was given up far down its recursion, or ""

	spec   *spec.Spec
	rules  judge.Rules
	binary *build.Binary
	worker *judge.Process
	busy   time.Duration // what the spec's Go has taken so far
	ended  int           // how often it has ended the worker

	dropped uint64 // of a Plain: a bit for each rule that is off
}

// Build compiles s. Mistakes in its Go come as *spec.Problems.
func Build(ctx context.Context, tools *build.Toolchain, s *spec.Spec) (*Model, error) {
	file, err := gen.Model(s)
	if err != nil {
		return nil, err
	}
	serve := map[string]string{meteredFunc: meteredFunc, gen.WhereFunc: gen.WhereFunc, gen.BuildFunc: gen.BuildFunc}
	if s.Compare == judge.AnyValid {
		serve[judge.ValidFunc] = gen.ValidFunc
	}
	binary, err := tools.Worker(ctx, build.Package{Path: packagePath, Files: []source.File{file, meteredFile(s)}, Serve: serve})
	if _, ok := errors.AsType[*build.CompileError](err); ok {
		if list := typeErrors(ctx, tools, s); list != nil {
			return nil, &spec.Problems{File: s.File, List: list}
		}
		return nil, s.Fault(s.Signature.Pos, "the model does not compile: %v", err)
	}
	if err != nil {
		return nil, err
	}
	return &Model{spec: s, rules: s.Rules(), binary: binary, worker: judge.NewProcess(ctx, binary.Path, timeLimit)}, nil
}

// Close ends the model's process and removes its program.
func (m *Model) Close() {
	m.worker.Close()
	m.binary.Remove()
}

// Solve returns args with the model's answer and its number of calls.
func (m *Model) Solve(args value.Value) (judge.Case, error) { return m.SolveWithin(args, MaxCalls) }

// SolveWithin is Solve, giving up with ErrCostly after that many calls.
func (m *Model) SolveWithin(args value.Value, calls int) (judge.Case, error) {
	result, err := m.run("the model", m.spec.Signature.Pos, meteredFunc, args, value.Int(calls), unsigned(m.dropped))
	if err != nil {
		return judge.Case{Args: args}, err
	}
	items := result.Items()
	if items[2] == "true" {
		m.Runaway = cmp.Or(m.Runaway, args)
	}
	if items[1].Int() > calls {
		return judge.Case{Args: args}, ErrCostly
	}
	return judge.Case{Args: args, Want: items[0], Calls: items[1].Int()}, nil
}

// Outside says how args break the kata's limits, where included, or returns "".
func (m *Model) Outside(args value.Value) (string, error) {
	if why := m.spec.Outside(args); why != "" || m.spec.Where.Text == "" {
		return why, nil
	}
	holds, err := m.run("where", m.spec.Where.Pos, gen.WhereFunc, args)
	if err != nil || holds == "true" {
		return "", err
	}
	return "it does not meet the condition " + value.Cut(m.spec.Where.Text, 80), nil
}

// Judge returns what is wrong with got as the answer to c, or nil.
func (m *Model) Judge(c judge.Case, got value.Value) (*judge.Failure, error) {
	rules := m.rules
	if rules.Result != "" { // a worker replies with all the arguments
		items := rules.Arguments(c.Args)
		for i, name := range rules.Params {
			if name == rules.Result {
				items[i] = got
			}
		}
		got = value.List(items...)
	}
	session := judge.Session{Rules: rules, Caller: m.worker, Limit: timeLimit}
	return session.Verdict(c, judge.Reply{Kind: worker.Returned, Value: got})
}

// tryValid makes sure that valid returns on the model's answer. The judge takes
// one that crashes or hangs for a rejection, and would blame the solution.
func (m *Model) tryValid(c judge.Case) error {
	if m.spec.Compare != judge.AnyValid || m.rules.Nothing(c.Args, c.Want) {
		return nil
	}
	answers := m.rules.ValidArguments(c, c.Want)[len(m.rules.Params):]
	_, err := m.run("valid", m.spec.Valid.Pos, judge.ValidFunc, c.Args, answers...)
	return err
}

// run calls a function of the spec's, and blames the snippet at pos if it gives no result.
func (m *Model) run(what string, pos spec.Pos, name string, args value.Value, more ...value.Value) (value.Value, error) {
	reply, err := m.worker.Call(name, append(m.rules.Arguments(args), more...)...)
	m.busy += reply.Took
	if !reply.OK() && reply.Kind != worker.Panicked {
		m.ended++
	}
	switch {
	case err != nil || reply.OK():
		return reply.Value, err
	case reply.Message == gen.OverBudget:
		return "", ErrCostly
	}
	return "", m.blame(what, pos, args, reply)
}

// blame returns the spec's fault for a reply that holds no result.
func (m *Model) blame(what string, pos spec.Pos, args value.Value, reply judge.Reply) error {
	failure, err := (&judge.Session{Rules: m.rules, Limit: timeLimit}).Verdict(judge.Case{Args: args}, reply)
	if err != nil {
		return err
	}
	if reply.InInit {
		return m.spec.Fault(cmp.Or(m.spec.Helpers.Pos, pos), "helpers fail before any call: %s (%s); mend their init or a variable's first value",
			failure.Summary, failure.Cause)
	}
	if reply.Kind == worker.Overfull { // which a sound search with a vast answer is too
		return overfull{m.spec.Fault(pos, "%s fails on %s: %s; mend it if it never ends, or use smaller inputs", what, m.rules.ShowCall(args), failure.Summary)}
	}
	return m.spec.Fault(pos, "%s fails on %s: %s (%s); mend it, or narrow inputs", what, m.rules.ShowCall(args), failure.Summary, failure.Cause)
}

// built returns the input that the spec's build makes of drawn arguments.
func (m *Model) built(args value.Value, size int, seed uint64) (value.Value, error) {
	if m.spec.Build.Text == "" {
		return args, nil
	}
	items, err := m.run("build", m.spec.Build.Pos, gen.BuildFunc, args, value.Int(size), unsigned(seed))
	if err != nil {
		return "", err
	}
	return value.Object(m.rules.Params, items.Items()[:len(m.rules.Params)]), nil
}

func unsigned(n uint64) value.Value { return value.Value(strconv.FormatUint(n, 10)) }

// Crashed reports whether err, from a running model, says that the spec's Go gave no result.
func Crashed(err error) bool {
	_, ok := errors.AsType[*spec.Problems](err)
	return ok
}
