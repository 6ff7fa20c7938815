package proof

import (
	"cmp"
	"context"
	"fmt"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// suspects returns the groups, mutants first, and the packages of their worker.
func suspects(ctx context.Context, tools *build.Toolchain, s *spec.Spec, reference []source.File) ([]*group, []build.Package, error) {
	importer, err := tools.Importer(ctx)
	if err != nil {
		return nil, nil, err
	}
	worked, err := gen.Skeleton(s, spec.Worked)
	if err != nil {
		return nil, nil, err
	}
	model, err := solution.Prepare(s, []source.File{{Name: "model.go", Data: worked}})
	if err != nil {
		return nil, nil, err
	}
	l := lineUp{spec: s, importer: importer, pkgs: model[1:]} // the validator, if there is one
	err = cmp.Or(l.addMutants(), l.addSlips("model", model[0].Files))
	// A reference that does not compile is for its own check to report.
	if prepared, unfit := solution.Prepare(s, reference); unfit == nil {
		err = cmp.Or(err, l.addSlips("reference", prepared[0].Files))
	}
	return l.groups, l.pkgs, err
}

type lineUp struct {
	spec     *spec.Spec
	importer types.Importer
	groups   []*group
	pkgs     []build.Package
}

func (l *lineUp) add(name string, list *edit.List, effort int, suspects []*Suspect, funcs ...string) {
	l.groups = append(l.groups, &group{Bench: edit.Bench{Name: name}, suspects: suspects, effort: effort})
	l.pkgs = append(l.pkgs, list.Package(name, l.spec.Rules(), funcs...))
}

func (l *lineUp) addMutants() error {
	var suspects []*Suspect
	for _, m := range gen.Mutants(l.spec) {
		suspects = append(suspects, &Suspect{Kind: Mutant, Mutant: m})
	}
	for _, m := range gen.Strategies(l.spec) {
		suspects = append(suspects, &Suspect{Kind: Strategy, Mutant: m})
	}
	code, suspects, err := l.compiling(suspects)
	if err != nil {
		return err
	}
	list, err := edit.NewList(code, l.importer, edit.Options{})
	if err != nil {
		return err
	}
	var funcs []string
	for i, s := range suspects {
		s.candidate.Func, funcs = i+1, append(funcs, gen.MutantFunc(i))
	}
	l.add("mutants", list, mutantEffort, suspects, funcs...)
	wrapped := "nil"
	if code.Types.Scope().Lookup(gen.WrappedVar) != nil {
		wrapped = gen.WrappedVar
	}
	l.pkgs[len(l.pkgs)-1].Serve[wrappedCall] = "func() []int { return " + wrapped + " }"
	return nil
}

// compiling returns the model with those of the mutants that are valid Go.
func (l *lineUp) compiling(suspects []*Suspect) (*source.Package, []*Suspect, error) {
	var mutants []gen.Mutant
	for _, s := range suspects {
		mutants = append(mutants, s.Mutant)
	}
	file, err := gen.Model(l.spec, mutants...)
	if err != nil {
		return nil, nil, err
	}
	code, err := source.Parse([]source.File{file}, l.importer)
	if err != nil || len(code.Errors) == 0 {
		return code, suspects, err
	}
	var sound []*Suspect
	for i, s := range suspects {
		atFault := func(e types.Error) bool {
			return filepath.Base(code.Fset.Position(e.Pos).Filename) == fmt.Sprint(i, ".mutant")
		}
		if !slices.ContainsFunc(code.Errors, atFault) {
			sound = append(sound, s)
		}
	}
	if len(sound) == len(suspects) {
		return nil, nil, fmt.Errorf("the mutants of %s do not compile: %w", l.spec.ID, code.Errors[0])
	}
	return l.compiling(sound)
}

func (l *lineUp) addSlips(name string, files []source.File) error {
	code, err := source.Check(files, l.importer)
	if err != nil || edit.Concurrent(code) {
		return nil
	}
	list, err := edit.NewList(code, l.importer, edit.Options{MaxCost: edit.Slip})
	if err != nil {
		return err
	}
	var suspects []*Suspect
	for _, e := range list.Edits {
		suspects = append(suspects, &Suspect{Kind: Slip, candidate: edit.Candidate(e), about: func() string { return describe(name, code, e) }})
	}
	l.add(name, list, slipEffort, suspects)
	return nil
}

// describe quotes the line of a slip before and after it.
func describe(name string, code *source.Package, e edit.Edit) string {
	line, file := code.Fset.Position(e.Changes()[0].Pos).Line, code.FileOf(e.Pos)
	quote := func(f source.File) string { return prose.OneLine(strings.Split(string(f.Data), "\n")[line-1]) }
	if e.Mends == judge.ExtraStatement {
		return fmt.Sprintf("line %d of the %s is dropped: %s", line, name, quote(code.Files[file]))
	}
	return fmt.Sprintf("line %d of the %s reads: %s", line, name, quote(code.Apply(e.Changes())[file]))
}
