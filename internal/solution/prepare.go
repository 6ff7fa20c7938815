package solution

import (
	"errors"
	"go/types"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// The import paths of a solution's package and of its kata's validator.
const (
	Path      = "kata.local/solution"
	ValidPath = "kata.local/valid"
)

const packageName = "solution"

// Prepare returns the packages of a worker that judges files: first the solution,
// then the kata's validator if it has one. The solution's package starts with
// the given files, in their order, and has TreeNode added where that is missing.
//
// A file may be of any package or of none, may lack standard imports or not use
// them, and may have a leftover func main. No line moves.
//
// If the kata's function is missing or has other types, or a token is not Go, the
// error is a *build.CompileError. All other mistakes are left for the compiler to report.
func Prepare(s *spec.Spec, files []source.File) ([]build.Package, error) {
	if len(files) == 0 {
		return nil, errors.New("the solution has no files")
	}
	files, err := complete(s.Signature, files)
	if err != nil {
		return nil, err
	}
	pkgs := []build.Package{{Path: Path, Files: files, Serve: map[string]string{judge.SolveFunc: s.Signature.Name}}}
	if s.Compare != judge.AnyValid {
		return pkgs, nil
	}
	valid, err := gen.Valid(s)
	if err != nil {
		return nil, err
	}
	return append(pkgs, build.Package{Path: ValidPath, Files: []source.File{valid}, Serve: map[string]string{judge.ValidFunc: gen.ValidFunc}}), nil
}

// Load is Prepare, and also returns the solution's package with its types. It fails if that would not compile.
func Load(s *spec.Spec, files []source.File, importer types.Importer) ([]build.Package, *source.Package, error) {
	pkgs, err := Prepare(s, files)
	if err != nil {
		return nil, nil, err
	}
	code, err := source.Check(pkgs[0].Files, importer)
	return pkgs, code, err
}

// complete makes files into a package that declares sig.
func complete(sig spec.Signature, files []source.File) ([]source.File, error) {
	found := badlySaved(files)
	if found != nil {
		return nil, &build.CompileError{Package: Path, Diagnostics: found}
	}
	m := mender{signature: sig}
	if m.mend(files); m.code != nil {
		found = misfits(m.code, sig)
	} else {
		found = badTokens(m.files)
	}
	if found != nil {
		return nil, &build.CompileError{Package: Path, Diagnostics: found}
	}
	return m.files, nil
}
