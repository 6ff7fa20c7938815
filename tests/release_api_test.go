package tests

import (
	"embed"
	"testing"

	"github.com/kata/kata"
	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/katatest"
	"github.com/kata/kata/templates"
)

// This file names all that was released for other Go programs. If it does not compile, neither do they.
// Package guard exports nothing, and acts when it is imported: the suites of the released workspace do that.

var _ embed.FS = kata.Files

var (
	_ = katatest.Suite{
		Kata: string(""), Func: string(""), Params: []string{}, Result: string(""), Goal: string(""), Compare: string(""),
		Solution: any(nil), Valid: any(nil), Goldens: []byte{},
		Examples: []katatest.Example{{Args: string(""), Want: string("")}},
	}
	_ func(katatest.Suite, *testing.M) = katatest.Suite.Main
	_ func(katatest.Suite, *testing.T) = katatest.Suite.Run
)

const (
	_, _, _, _    string    = gen.MeterFunc, gen.WhereFunc, gen.BuildFunc, gen.ValidFunc
	_, _          string    = gen.OverBudget, gen.Module
	_             int       = gen.CallsPerLevel
	_, _, _, _, _ gen.Level = gen.Worked, gen.Guided, gen.Frame, gen.Blank, gen.Debug
)

var (
	_ []gen.Level = gen.Levels
	_ gen.Mutant  = gen.Mutant{Name: string(""), About: string(""), Cause: judge.Cause("")}

	_ func(*spec.Spec, []string, uint) ([]byte, error)               = gen.DebugSkeleton
	_ func(*spec.Spec, judge.Goldens) ([]source.File, error)         = gen.Exercise
	_ func(*spec.Spec) (source.File, []spec.Code, error)             = gen.Located
	_ func(*spec.Spec, ...gen.Mutant) (source.File, error)           = gen.Model
	_ func(gen.Mutant, *spec.Spec) ([]byte, bool)                    = gen.Mutant.Drill
	_ func(int) string                                               = gen.MutantFunc
	_ func(*spec.Spec) []gen.Mutant                                  = gen.Mutants
	_ func(*spec.Spec, gen.Level) ([]byte, error)                    = gen.Skeleton
	_ func(*spec.Spec) string                                        = gen.Statement
	_ func(*spec.Spec, judge.Goldens, string) ([]source.File, error) = gen.Suite
	_ func(*spec.Spec) (source.File, string, error)                  = gen.Traced
	_ func() source.File                                             = gen.Types
	_ func(*spec.Spec) (source.File, error)                          = gen.Valid
)

var _ func(string, struct{}) string = templates.Fill[struct{}]
