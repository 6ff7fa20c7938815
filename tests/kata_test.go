package tests

import (
	"fmt"
	"testing"
	"time"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app/check"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
)

// This file holds the tests' ways into kata's own packages.

var (
	tools = buildtest.Tools
	katas = catalog.Open(kata.Files)
)

// shortLimit is the time limit for a solution that would use up any.
const shortLimit = judge.DefaultLimit / 5

func builtInKatas(t testing.TB) []*catalog.Kata {
	t.Helper()
	all, err := katas.All()
	if err != nil {
		t.Error(err) // the sound specs are still worth checking
	}
	return all
}

func findKata(t testing.TB, id string) *catalog.Kata {
	t.Helper()
	k, err := katas.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func goldensOf(t testing.TB, k *catalog.Kata) judge.Goldens {
	t.Helper()
	goldens, err := k.Goldens(t.Context(), tools)
	if err != nil {
		t.Fatal(err)
	}
	return goldens
}

func readSolution(t testing.TB, file string) []source.File {
	t.Helper()
	files, err := solution.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// A subject is a solution of a built-in kata, under a name that no other has.
type subject struct {
	name  string
	kata  *catalog.Kata
	files []source.File
}

func referenceOf(t testing.TB, k *catalog.Kata) subject {
	t.Helper()
	text, ok := k.Reference()
	if !ok {
		t.Fatalf("%s has no reference", k.Spec.ID)
	}
	return subject{k.Spec.ID, k, []source.File{{Name: "solution.go", Data: text}}}
}

// An outcome is what a check says of a solution, less the wording.
type outcome struct {
	verdict string
	cause   judge.Cause
	line    int
}

func (o outcome) String() string { return fmt.Sprintf("%s %s at line %d", o.verdict, o.cause, o.line) }

// check judges s as kata check does.
func (s subject) check(t testing.TB, limit time.Duration) outcome {
	t.Helper()
	return s.checkWith(t, check.Checker{Limit: limit})
}

// verdict is check without the diagnosis.
func (s subject) verdict(t testing.TB, limit time.Duration) outcome {
	t.Helper()
	return s.checkWith(t, check.Checker{Limit: limit, Depth: check.ToVerdict})
}

func (s subject) checkWith(t testing.TB, c check.Checker) outcome {
	t.Helper()
	c.Spec, c.Goldens, c.Tools = s.kata.Spec, goldensOf(t, s.kata), tools
	c.Reference, _ = s.kata.Reference()
	result, err := c.Check(t.Context(), s.files)
	if err != nil {
		t.Fatal(err)
	}
	o := outcome{verdict: string(result.Verdict)}
	if f := result.Failure; f != nil {
		o.cause, o.line = f.Cause, f.At.Line
	}
	return o
}

// session returns one with s, in a process of its own.
func (s subject) session(t *testing.T, limit time.Duration) *judge.Session {
	t.Helper()
	c := check.Checker{Spec: s.kata.Spec, Tools: tools, Limit: limit}
	result, binary, err := c.Build(t.Context(), s.files)
	if binary == nil {
		t.Fatalf("%s does not build: %+v, error %v", s.name, result, err)
	}
	t.Cleanup(binary.Remove)
	session := c.Session(t.Context(), binary)
	t.Cleanup(session.Caller.Close)
	return session
}
