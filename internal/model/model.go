// Package model runs a spec: the framework with every slot filled from it.
package model

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/value"
	"github.com/kata/kata/internal/worker"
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
	Mutants []gen.Mutant // those that Catch can run

	spec   *spec.Spec
	rules  judge.Rules
	binary *build.Binary
	worker *judge.Process
	busy   time.Duration // what the spec's Go has taken so far
}

// Build compiles s. Mistakes in its Go come as *spec.Problems.
func Build(ctx context.Context, tools *build.Toolchain, s *spec.Spec) (*Model, error) {
	return buildWith(ctx, tools, s, nil)
}

// BuildWithMutants also compiles the spec's mutants, less any that are not valid Go.
func BuildWithMutants(ctx context.Context, tools *build.Toolchain, s *spec.Spec) (*Model, error) {
	return buildWith(ctx, tools, s, gen.Mutants(s))
}

func buildWith(ctx context.Context, tools *build.Toolchain, s *spec.Spec, mutants []gen.Mutant) (*Model, error) {
	file, err := gen.Model(s, mutants...)
	if err != nil {
		return nil, err
	}
	serve := map[string]string{judge.SolveFunc: s.Signature.Name, gen.MeterFunc: gen.MeterFunc, gen.WhereFunc: gen.WhereFunc, gen.BuildFunc: gen.BuildFunc}
	if s.Compare == judge.AnyValid {
		serve[judge.ValidFunc] = gen.ValidFunc
	}
	for i, mutant := range mutants {
		serve[mutant.Name] = gen.MutantFunc(i)
	}
	binary, err := tools.Worker(ctx, build.Package{Path: packagePath, Files: []source.File{file}, Serve: serve})
	if failed, ok := errors.AsType[*build.CompileError](err); ok {
		if list := typeErrors(ctx, tools, s); list != nil {
			return nil, &spec.Problems{File: s.File, List: list}
		}
		if sound := compiling(mutants, failed); len(sound) < len(mutants) {
			return buildWith(ctx, tools, s, sound)
		}
		return nil, s.Fault(s.Signature.Pos, "the model does not compile: %v", err)
	}
	if err != nil {
		return nil, err
	}
	return &Model{Mutants: mutants, spec: s, rules: s.Rules(), binary: binary, worker: judge.NewProcess(ctx, binary.Path, timeLimit)}, nil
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
	c := judge.Case{Args: args}
	if reply, err := m.worker.Call(gen.MeterFunc, value.Int(calls)); err != nil {
		return c, err
	} else if !reply.OK() {
		return c, m.blame("the model", m.spec.Signature.Pos, args, reply)
	}
	answer, err := m.run("the model", m.spec.Signature.Pos, judge.SolveFunc, args)
	if err != nil {
		return c, err
	}
	meter, err := m.worker.Call(gen.MeterFunc, value.Int(0))
	c.Want, c.Calls = m.rules.Answer(answer), meter.Value.Int()
	return c, err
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
	_, err := m.run("valid", m.spec.Valid.Pos, judge.ValidFunc, c.Args, c.Want)
	return err
}

// run calls a function of the spec's, and blames the snippet at pos if it gives no result.
func (m *Model) run(what string, pos spec.Pos, name string, args value.Value, more ...value.Value) (value.Value, error) {
	reply, err := m.worker.Call(name, append(m.rules.Arguments(args), more...)...)
	m.busy += reply.Took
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
	items, err := m.run("build", m.spec.Build.Pos, gen.BuildFunc, args, value.Int(size), value.Value(strconv.FormatUint(seed, 10)))
	if err != nil {
		return "", err
	}
	return value.Object(m.rules.Params, items.Items()[:len(m.rules.Params)]), nil
}
