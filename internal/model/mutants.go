package model

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/value"
)

// huntCalls bounds a mutant's calls over a whole series of cases.
const huntCalls = 10_000_000

// compiling returns the mutants that the compiler had no complaint about.
func compiling(mutants []gen.Mutant, failed *build.CompileError) (sound []gen.Mutant) {
	for i, mutant := range mutants {
		if !slices.ContainsFunc(failed.Diagnostics, func(d build.Diagnostic) bool { return filepath.Base(d.File) == fmt.Sprint(i, ".mutant") }) {
			sound = append(sound, mutant)
		}
	}
	return sound
}

// A Hunt is the outcome of running a mutant on a series of cases.
type Hunt struct {
	Failure *judge.Failure // on the first case that tells it from the model, or nil
	Slower  bool           // on some case its search was so much larger that it was cut off
}

// Catch runs a mutant on cases, in order and in a fresh worker. It counts calls
// instead of time, so that the outcome is the same on every machine.
func (m *Model) Catch(mutant gen.Mutant, cases []judge.Case) (hunt Hunt, err error) {
	const slack = 1000 // levels of recursion that even the smallest case allows
	m.worker.Close()
	session := judge.Session{Rules: m.rules, Caller: m.worker, Limit: timeLimit, Func: mutant.Name}
	spent := 0
	for _, c := range cases {
		meter, err := m.worker.Call(gen.MeterFunc, value.Int((c.Calls+slack)*gen.CallsPerLevel))
		if spent += meter.Value.Int(); err != nil || spent > huntCalls {
			return hunt, err
		}
		switch failure, err := session.Try(c); {
		case err != nil:
			return hunt, err
		case failure != nil && failure.Reply.Message == gen.OverBudget:
			hunt.Slower = true
		case failure != nil:
			hunt.Failure = failure
			return hunt, nil
		}
	}
	return hunt, nil
}
