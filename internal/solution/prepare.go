package solution

import (
	"bytes"
	"errors"
	"go/scanner"
	"go/token"
	"slices"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/spec"
)

// Path is the import path of a solution's package.
const Path = "kata.local/solution"

const (
	packageName = "solution"
	validPath   = "kata.local/valid"
)

// Prepare returns the packages of a worker that judges files: first the solution,
// then the kata's validator if it has one. The solution's package starts with
// the given files, in their order, and has TreeNode added where that is missing.
//
// A file may be of any package. One with no package clause is taken as pasted
// from LeetCode, and gets the standard imports that it needs, as it would there.
//
// If the kata's function is missing or has other types, the error is a
// *build.CompileError. All other mistakes are left for the compiler to report.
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
	return append(pkgs, build.Package{Path: validPath, Files: []source.File{valid}, Serve: map[string]string{judge.ValidFunc: "KataValid"}}), nil
}

// complete makes files into a package that declares sig.
func complete(sig spec.Signature, given []source.File) ([]source.File, error) {
	files := slices.Clone(given)
	for i, f := range files {
		files[i].Data = withClause(f.Data)
	}
	p, err := source.Parse(files, nil)
	if err != nil {
		return files, nil // the compiler tells of bad syntax better than the parser does
	}
	var edits []source.Edit
	for i, syntax := range p.Syntax {
		if pasted(given[i].Data) {
			edits = append(edits, source.AddImports(syntax, p.MissingImports(syntax)...))
		}
	}
	files = p.Apply(edits)
	if sig.UsesTree() && p.Types.Scope().Lookup(treeNode) == nil {
		if p, err = source.Parse(append(files, gen.Types()), nil); err != nil {
			return nil, err
		}
		files = p.Files
	}
	if found := misfits(p, sig); found != nil {
		return nil, &build.CompileError{Package: Path, Diagnostics: found}
	}
	return files, nil
}

// withClause returns text as part of package solution.
func withClause(text []byte) []byte {
	start, end, ok := clauseName(text)
	if !ok {
		// The directive keeps the columns of the first line.
		return slices.Concat([]byte("package "+packageName+";/*line :1:1*/"), bytes.TrimPrefix(text, []byte("\uFEFF")))
	}
	if start == end {
		return text
	}
	return slices.Concat(text[:start], []byte(packageName), text[end:])
}

func pasted(text []byte) bool {
	_, _, ok := clauseName(text)
	return !ok
}

// clauseName reports whether text starts with the keyword package, and finds the name after it, if there is one.
func clauseName(text []byte) (start, end int, ok bool) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, text, nil, 0)
	if _, tok, _ := s.Scan(); tok != token.PACKAGE {
		return 0, 0, false
	}
	if pos, tok, name := s.Scan(); tok == token.IDENT {
		return file.Offset(pos), file.Offset(pos) + len(name), true
	}
	return 0, 0, true
}
